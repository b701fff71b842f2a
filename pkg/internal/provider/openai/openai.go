// Package openai speaks OpenAI's two APIs: Responses, and Chat Completions with the variations of the
// many servers that copy it.
package openai

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"net/http"
	"regexp"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/param"
	"github.com/openai/openai-go/v3/packages/ssestream"
	"github.com/openai/openai-go/v3/shared"
	"github.com/tidwall/gjson"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/provider/wire"
)

// Kimi's ids, such as functions.read_file:0, are part of how it prompts, so dots and colons pass.
var callID = regexp.MustCompile(`^[a-zA-Z0-9_.:-]{1,40}$`)

// base is what the two APIs share.
type base struct {
	endpoint provider.Endpoint
	issuer   string
	traits   provider.Traits
	prompt   *pb.Prompt
	path     string
}

func newBase(endpoint provider.Endpoint, prompt *pb.Prompt, path string) base {
	return base{endpoint: endpoint, issuer: endpoint.Issuer(), traits: endpoint.Traits(), prompt: prompt, path: path}
}

// Post leaves out the SDK's NewStreaming, which would parse the whole body to set one field in it.
func (b *base) Post(ctx context.Context, via wire.Client, baseURL, key string) iter.Seq2[[]byte, error] {
	// NewClient would add OpenAI credentials from the environment, whichever server this is.
	client := sdk.Client{Options: []option.RequestOption{
		option.WithBaseURL(baseURL), option.WithHTTPClient(via), option.WithMaxRetries(0), option.WithAPIKey(key),
	}}
	return func(yield func([]byte, error) bool) {
		var response *http.Response
		if err := client.Post(ctx, b.path, []byte{}, &response); err != nil {
			yield(nil, err)
			return
		}
		events := ssestream.NewDecoder(response)
		defer events.Close()
		for events.Next() {
			if !yield(events.Event().Data, nil) {
				return
			}
		}
		if err := events.Err(); err != nil {
			yield(nil, err)
		}
	}
}

// cacheKey steers requests that begin alike to the same cache. It covers the tools and the layers up to
// the first breakpoint, so that sessions share it. Other servers may refuse the field.
func (b *base) cacheKey() param.Opt[string] {
	if b.endpoint.CacheTTL <= 0 || !b.endpoint.At("openai.com") {
		return param.Opt[string]{}
	}
	hash := sha256.New()
	for _, tool := range b.prompt.GetTools() {
		fmt.Fprintf(hash, "%q%q%q", tool.GetName(), tool.GetDescription(), tool.GetSchema())
	}
	for _, layer := range wire.Layers(b.prompt) {
		fmt.Fprintf(hash, "%q", layer.Text)
		if layer.Marked {
			break
		}
	}
	return sdk.String(fmt.Sprintf("hermesd-%.16x", hash.Sum(nil)))
}

// effort maps the reasoning setting to an effort that the model takes, or to none at all.
func (b *base) effort() shared.ReasoningEffort {
	switch {
	case b.traits.Thinking == provider.ThinkingNever:
		return ""
	case b.endpoint.Reasoning != provider.ReasoningOff:
		return shared.ReasoningEffort(b.endpoint.Reasoning)
	case b.traits.Thinking == provider.ThinkingAlways, b.traits.Thinking == provider.ThinkingBetweenTools:
		return shared.ReasoningEffortLow
	}
	return shared.ReasoningEffortNone
}

func (b *base) temperature() param.Opt[float64] {
	if b.endpoint.Temperature == nil {
		return param.Opt[float64]{}
	}
	return sdk.Float(*b.endpoint.Temperature)
}

func imageURL(image *pb.Image) string {
	mediaType, data := wire.Image(image)
	return "data:" + mediaType + ";base64," + data
}

// count reads the usage of either API, where the input includes what was cached. Servers report the
// cached part in one of several places.
func count(usage *pb.Usage, reported gjson.Result, input, output string, cachedElsewhere int64) {
	if !reported.IsObject() {
		return
	}
	details := reported.Get(input + "_details")
	usage.CacheReadInputTokens = cmp.Or(details.Get("cached_tokens").Int(), reported.Get("prompt_cache_hit_tokens").Int(), cachedElsewhere)
	usage.CacheCreationInputTokens = details.Get("cache_write_tokens").Int()
	total := reported.Get(input).Int()
	usage.InputTokens = total - usage.CacheReadInputTokens - usage.CacheCreationInputTokens
	// Gemini counts thinking only in the total, though it bills it as output.
	usage.OutputTokens = max(reported.Get(output).Int(), reported.Get("total_tokens").Int()-total)
	usage.CostUsd = reported.Get("cost").Num
}
