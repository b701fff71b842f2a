package session

import (
	"cmp"
	"context"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/loop"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// leastOutput is the smallest output cap that a request is worth sending with.
const leastOutput = 256

// requests is what the runner remembers from one request to the next.
type requests struct {
	last *store.Sent
	// key is the one that the last failed request used.
	key string
	// These are limits that the provider has named, which beat those that were configured.
	limited           *Model
	window, outputCap int
}

// model returns nil if the session's model is not configured.
func (r *runner) model() *Model {
	if len(r.models) == 0 {
		return nil
	}
	return r.models[min(r.state.Fallback, len(r.models)-1)]
}

func (r *runner) spareModel() bool { return r.state.Fallback+1 < len(r.models) }

// window is the size of the current model's window, in tokens, or zero with no model.
func (r *runner) window() int {
	model := r.model()
	if model == nil {
		return 0
	}
	if r.requests.limited == model && r.requests.window > 0 {
		return min(model.ContextWindow, r.requests.window)
	}
	return model.ContextWindow
}

// outputCap fits the output cap to the room left in the window, less a margin for the estimate's error.
func outputCap(most, window, input int) int {
	return min(most, max(leastOutput, window-input-window/50))
}

// learn keeps what a failure says about the model's limits, so that the retry keeps within them.
func (r *runner) learn(model *Model, failure *pb.Failure, asked int) {
	if r.requests.limited != model {
		r.requests.limited, r.requests.window, r.requests.outputCap = model, 0, 0
	}
	r.requests.window = cmp.Or(int(failure.GetContextWindow()), r.requests.window)
	if failure.GetReason() == provider.ReasonOutputCap {
		if r.requests.outputCap = int(failure.GetMaxOutputTokens()); r.requests.outputCap <= 0 || r.requests.outputCap >= asked {
			r.requests.outputCap = max(1, asked/2)
		}
	}
}

// build answers the loop's Build: it does what has to come before a request, or says that it can go.
func (r *runner) build(ctx context.Context) error {
	model := r.model()
	if model == nil {
		r.fail(ctx, "%s", MissingModel(r.settings.Model))
		return nil
	}
	if r.segment == nil {
		return r.loadSegment(ctx)
	}
	r.retool(ctx)
	r.appendRules()
	window := r.window()
	if fixed := transcript.PromptTokens(r.segment.prompt); fixed+leastOutput > window {
		r.fail(ctx, "the system prompt and tools alone take about %d tokens, and the window of %s is %d: raise %s.context_window, "+
			"or start a session with shorter rules files or fewer toolsets", fixed, model.Model, window, model.Section)
		return nil
	}
	// A review is over in a few steps, and is cheap only while it extends its parent.
	if !r.state.Compressed && !r.is(pb.SessionKind_SESSION_KIND_REVIEW) && r.crowded(model.Threshold) {
		r.feed(ctx, loop.Crowded{Trigger: pb.CompressionTrigger_COMPRESSION_TRIGGER_THRESHOLD})
		return nil
	}
	if err := r.segment.check(); err != nil {
		if r.enforce(ctx, loop.Violation{Invariant: loop.OneResultPerCall, Detail: err.Error()}) {
			return nil
		}
	}
	r.guardPrefix(r.sent(model))
	r.feed(ctx, loop.Ready{Call: &pb.ModelCallStarted{
		Model: model.Model, EstimatedTokens: int64(r.head.ContextTokens), ContextWindow: int64(window),
	}})
	return nil
}

// MissingModel says what to do when Models.Find finds nothing.
func MissingModel(name string) string {
	if name == "" {
		return "no model is configured: run `hermesctl setup`, or set [provider] in config.toml"
	}
	return "there is no [models." + name + "] in the daemon's configuration: add it, or choose another model for the session"
}
