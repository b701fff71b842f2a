// Package wire is what the adapters have in common: the encoded history, the HTTP exchange with its
// deadlines, and the assembly of a reply. An adapter adds only what its API spells differently.
package wire

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/provider"
)

// API is one wire format, bound to an endpoint and a prompt.
type API interface {
	// Layout is asked for once.
	Layout() Layout
	// Settings returns objects whose fields go into the body of one request.
	Settings(maxTokens int) []any
	// Encode returns the entries that a message adds to the list, if any. It is asked once for each
	// message. ids maps our call ids to those to send.
	Encode(m *pb.Message, ids map[string]string) []any
	// Post has the SDK make a request, to which via adds the body, and returns the data of each event in the answer.
	Post(ctx context.Context, via Client, baseURL, key string) iter.Seq2[[]byte, error]
	// Reader returns a reader of one reply's events into draft.
	Reader(draft *Draft) Reader
}

// Client is what the SDKs take in place of an HTTP client.
type Client interface {
	Do(*http.Request) (*http.Response, error)
}

// Reader follows the events of one reply.
type Reader interface {
	// Read takes an event that is not an error, and reports whether it was the last.
	Read(event gjson.Result) (last bool)
}

var errNoEvents = errors.New("the response held no events")

type conversation struct {
	endpoint provider.Endpoint
	api      API
	history  history
}

// Open returns a conversation with endpoint in the format of api.
func Open(endpoint provider.Endpoint, api API) provider.Conversation {
	return &conversation{endpoint: endpoint, api: api, history: history{api: api, issuer: endpoint.Issuer()}}
}

func (c *conversation) Prepare(messages []*pb.Message) { _ = c.history.follow(messages) }

func (c *conversation) Stream(ctx context.Context, request provider.Request, onDelta func(provider.Delta)) (provider.Reply, error) {
	endpoint := c.endpoint
	if !slices.Contains(endpoint.Keys, request.Key) {
		endpoint.Keys = append(slices.Clone(endpoint.Keys), request.Key) // so that it is kept out of messages
	}
	draft := &Draft{onDelta: onDelta}
	failure := c.send(ctx, endpoint, request, draft)
	if failure != nil && ctx.Err() != nil {
		draft.estimateOutput()
	}
	reply := provider.Reply{Usage: draft.priced(endpoint.Price)}
	switch {
	case failure == nil:
		reply.Message, reply.Stop = draft.message(c.history.issuer), draft.stop
		return reply, nil
	case ctx.Err() != nil:
		reply.Message, reply.Stop = draft.textSoFar(c.history.issuer), pb.StopReason_STOP_REASON_INTERRUPTED
		return reply, ctx.Err()
	}
	return reply, failure
}

func (c *conversation) send(ctx context.Context, endpoint provider.Endpoint, request provider.Request, draft *Draft) *provider.Failure {
	root, err := endpoint.Root()
	if err != nil {
		return endpoint.Fail(provider.ReasonFormatError, err.Error(), "base_url")
	}
	if strings.ContainsFunc(request.Key, func(r rune) bool { return r < ' ' || r > '~' }) {
		return endpoint.Fail(provider.ReasonAuth, "the key holds a line break or another character that no key has", "api_key")
	}
	if draft.MaxTokens = request.MaxTokens; draft.MaxTokens <= 0 {
		draft.MaxTokens = endpoint.MaxTokens
	}
	body, err := c.history.body(request.Messages, draft.MaxTokens)
	if err != nil {
		return endpoint.Fail(provider.ReasonFormatError, "cannot encode the request: "+err.Error(), "")
	}

	ctx, dog := watch(ctx, endpoint.Deadlines)
	defer dog.stop()
	draft.onContent = dog.sawContent
	x := &exchange{root: root, purpose: request.Purpose, payload: body, dog: dog}
	defer x.close()
	err = read(c.api.Post(ctx, x, x.baseURL(), request.Key), c.api.Reader(draft), draft)
	return judge(endpoint, x, draft, err)
}

// read hands events to reader until the last one, an error event, or the end of the stream.
func read(events iter.Seq2[[]byte, error], reader Reader, draft *Draft) error {
	result := errNoEvents
	for data, err := range events {
		if err != nil {
			return err
		}
		text := strings.TrimSpace(string(data))
		if text == "" {
			continue
		}
		result = nil
		if text == "[DONE]" {
			break
		}
		// To skip a broken event would be to lose part of the reply without a word.
		if !json.Valid(data) {
			return errors.New("an event in the stream is not JSON")
		}
		event := gjson.Parse(text)
		last := reader.Read(event) // even an error may carry usage
		if isError(event) {
			draft.Fail(event.Raw)
		}
		if last || draft.fault != "" {
			break
		}
	}
	return result
}

func isError(event gjson.Result) bool {
	if event.IsArray() {
		event = event.Get("0")
	}
	reported := event.Get("error")
	return reported.IsObject() || reported.Str != "" || event.Get("type").Str == "error" || event.Get("object").Str == "error"
}

// judge returns the failure that an exchange ended in, or nil if it brought a whole reply.
func judge(endpoint provider.Endpoint, x *exchange, draft *Draft, err error) *provider.Failure {
	var failure *provider.Failure
	switch expired := x.dog.expired(); {
	case x.status >= http.StatusMultipleChoices:
		return endpoint.Classify(x.status, x.header, x.head)
	case draft.fault != "":
		return endpoint.Classify(x.status, x.header, []byte(draft.fault))
	case draft.aborted != "":
		failure = endpoint.Fail(draft.aborted, draft.abortWords, "")
	case draft.stop != pb.StopReason_STOP_REASON_UNSPECIFIED:
		return nil // whatever went wrong after the finish reason cost us the usage at most
	case expired != nil:
		failure = endpoint.Fail(provider.ReasonTimeout, expired.Error(), expired.setting)
	case errors.Is(err, errNoEvents) && x.isDocument():
		if json.Valid(x.head) && isError(gjson.ParseBytes(x.head)) {
			return endpoint.Classify(x.status, x.header, x.head)
		}
		failure = endpoint.Fail(provider.ReasonFormatError, "the answer is "+x.header.Get("Content-Type")+", not a stream of events", "base_url")
	case err == nil, errors.Is(err, errNoEvents), errors.Is(err, io.ErrUnexpectedEOF):
		failure = endpoint.Fail(provider.ReasonServerError, "the stream ended before the reply was complete", "")
	default:
		failure = endpoint.ClassifyNetwork(err)
	}
	failure.HttpStatus = int32(x.status)
	return failure
}
