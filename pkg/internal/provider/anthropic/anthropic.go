// Package anthropic speaks the Anthropic Messages API.
package anthropic

import (
	"context"
	"iter"
	"net/http"
	"regexp"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/ssestream"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/provider/wire"
)

// samplingVersion is the last version of the API that has a temperature.
const samplingVersion = "2023-06-01"

var callID = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

// Open is the adapter for provider.ModeAnthropic.
func Open(endpoint provider.Endpoint, prompt *pb.Prompt) provider.Conversation {
	return wire.Open(endpoint, &messages{endpoint: endpoint, issuer: endpoint.Issuer(), traits: endpoint.Traits(), prompt: prompt})
}

type messages struct {
	endpoint provider.Endpoint
	issuer   string
	traits   provider.Traits
	prompt   *pb.Prompt
}

func (a *messages) Layout() wire.Layout {
	head := struct {
		Stream      bool                 `json:"stream"`
		Temperature *float64             `json:"temperature,omitempty"`
		Tools       []sdk.ToolParam      `json:"tools,omitempty"`
		System      []sdk.TextBlockParam `json:"system,omitempty"`
	}{Stream: true, Temperature: a.endpoint.Temperature}
	layout := wire.Layout{Fields: []any{&head}, List: "messages", CallID: callID}

	var marker sdk.CacheControlEphemeralParam
	if a.endpoint.CacheTTL > 0 {
		marker = sdk.NewCacheControlEphemeralParam()
		if a.endpoint.LongCache() {
			marker.TTL = sdk.CacheControlEphemeralTTLTTL1h
		}
		layout.Marker = marker
	}
	for _, tool := range a.prompt.GetTools() {
		head.Tools = append(head.Tools, sdk.ToolParam{
			Name:        tool.GetName(),
			Description: sdk.String(tool.GetDescription()),
			InputSchema: param.Override[sdk.ToolInputSchemaParam](wire.Schema(tool)),
		})
	}
	for i, layer := range wire.Layers(a.prompt) {
		block := sdk.TextBlockParam{Text: layer.Text}
		// llama.cpp joins the blocks with nothing between them.
		if i > 0 && a.traits.Family != provider.FamilyClaude {
			block.Text = "\n\n" + block.Text
		}
		if layer.Marked {
			block.CacheControl = marker
		}
		head.System = append(head.System, block)
	}
	return layout
}

func (a *messages) Settings(maxTokens int) []any {
	params := sdk.MessageNewParams{Model: a.endpoint.Model, MaxTokens: int64(maxTokens)}
	params.Thinking, params.OutputConfig.Effort = thinking(a.endpoint.Reasoning, a.traits, maxTokens)
	return []any{params}
}

// Post leaves out the SDK's NewStreaming, which would parse the whole body to set one field in it.
func (a *messages) Post(ctx context.Context, via wire.Client, baseURL, key string) iter.Seq2[[]byte, error] {
	// A client that is not made by NewClient reads nothing from the environment or the disk.
	client := sdk.Client{Options: []option.RequestOption{
		option.WithBaseURL(baseURL), option.WithHTTPClient(via), option.WithMaxRetries(0), option.WithoutOpenTelemetry(),
	}}
	if key != "" {
		client.Options = append(client.Options, option.WithAPIKey(key))
		// The SDK sends a bearer token, but many compatible servers know only the older header.
		if !a.endpoint.At("anthropic.com") {
			client.Options = append(client.Options, option.WithHeader("X-Api-Key", key))
		}
	}
	if a.endpoint.Temperature != nil {
		client.Options = append(client.Options, option.WithHeader("Anthropic-Version", samplingVersion))
	}
	return func(yield func([]byte, error) bool) {
		var response *http.Response
		if err := client.Post(ctx, "messages", []byte{}, &response); err != nil {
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
