// Package provider is what the runtime knows about models: how to call one, what it costs, and
// what its failures mean. The wire formats live in the adapters below it.
package provider

import (
	"context"
	"time"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
)

// The APIs that an endpoint can speak.
const (
	ModeAnthropic = "anthropic_messages"
	ModeChat      = "chat_completions"
	ModeResponses = "responses"
)

// ReasoningOff asks for as little thinking as the model allows. Any other reasoning setting is an effort.
const ReasoningOff = "off"

// Endpoint is one model at one address.
type Endpoint struct {
	// Section names its settings in messages: "provider", "fallback[0]" or "models.NAME".
	Section string
	Mode    string
	BaseURL string
	Model   string
	// Keys are used in order. A local server may need none.
	Keys          []string
	ContextWindow int
	MaxTokens     int
	// Temperature and Reasoning are sent only when set.
	Temperature *float64
	Reasoning   string
	// Price is nil when it is not known.
	Price *Price
	// CacheTTL is the lifetime to ask for in cache markers. Zero turns caching hints off.
	CacheTTL  time.Duration
	Deadlines Deadlines
}

// Deadlines bound one request. Zero means no bound.
type Deadlines struct {
	// FirstToken runs from the request to the first content, so it covers a slow prefill.
	FirstToken time.Duration
	// Idle is the longest silence after that.
	Idle  time.Duration
	Total time.Duration
}

// Adapter opens a conversation with an endpoint of the mode that it speaks. It does no I/O.
type Adapter func(Endpoint, *pb.Prompt) Conversation

// Conversation sends the requests of one segment to one endpoint, one at a time. It keeps the
// encoding of the messages that it sent last, so a request that extends them encodes only what is new.
type Conversation interface {
	// Prepare encodes messages ahead of the request that will send them. It is optional, and leaves any failure to Stream.
	Prepare(messages []*pb.Message)
	// Stream sends a request once, and calls onDelta on the caller's goroutine as the reply arrives.
	// If ctx ends first, it returns the text so far and ctx's error. Any other error is a *Failure.
	Stream(ctx context.Context, request Request, onDelta func(Delta)) (Reply, error)
}

// Request is one model call.
type Request struct {
	Messages []*pb.Message
	Key      string
	// Purpose goes out as X-Hermes-Purpose.
	Purpose   string
	MaxTokens int
}

// Delta is a piece of a reply, as clean text.
type Delta struct {
	Text      string
	Reasoning bool
}

// Reply is a model's answer.
type Reply struct {
	// Message is clean, has its issuer set, and has a fresh id on each call.
	Message *pb.Message
	Stop    pb.StopReason
	// Usage is priced. It is zero if the provider reported none.
	Usage *pb.Usage
}

// Failure is a classified provider error.
type Failure struct {
	*pb.Failure
}

func (f *Failure) Error() string {
	return f.GetReason() + ": " + f.GetMessage()
}
