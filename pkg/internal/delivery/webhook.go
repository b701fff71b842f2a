package delivery

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net/http"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/hermesd/hermesd/pkg/internal/channel"
	"github.com/hermesd/hermesd/pkg/internal/signed"
	"github.com/hermesd/hermesd/pkg/internal/store"
)

// NewSecret returns a signing key in the form that the Standard Webhooks libraries take.
func NewSecret() string {
	key := make([]byte, 32)
	rand.Read(key)
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}

// CheckURL says why an address cannot be a webhook's. The error never quotes it, since it may hold a token.
func CheckURL(address string) error {
	_, err := signed.ParseURL(address)
	return err
}

// post returns nil if the webhook took the delivery.
func post(ctx context.Context, web *http.Transport, d *store.Delivery) *channel.Failure {
	body, err := protojson.MarshalOptions{UseProtoNames: true, EmitDefaultValues: true}.Marshal(d.Run)
	if err != nil {
		return &channel.Failure{Why: err.Error(), Permanent: true}
	}
	switch failed := signed.Post(ctx, web, signed.Message{URL: d.URL, Secret: d.Secret, ID: d.ID, Body: body}); {
	case failed == nil:
		return nil
	case errors.Is(failed.Cause, errNotPublic):
		return &channel.Failure{Why: errNotPublic.Error(), Permanent: true}
	default:
		return &channel.Failure{Why: failed.Why, Permanent: failed.Permanent, RetryAfter: failed.RetryAfter}
	}
}
