package session

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"

	"go.uber.org/zap"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/loop"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// The reasons for failures that are not the provider's.
const (
	reasonCancelled = "cancelled"
	reasonEmpty     = "empty_reply"
)

// modelCall is one request, for a step or for a summary.
type modelCall struct {
	store.ModelCall
	model        *Model
	conversation provider.Conversation
	messages     []*pb.Message
}

// answer is how a model call ended: with a reply, or else a failure. Either may have used tokens.
type answer struct {
	provider.Reply
	failure *pb.Failure
	key     string
	// measured means that the usage is the provider's count, and no estimate.
	measured bool
}

func newModelCall(model *Model, purpose string, sent store.Sent, input, maxOutput int) store.ModelCall {
	call := store.ModelCall{
		ID: transcript.NewID("req"), Purpose: purpose, Sent: sent, Input: input, MaxOutput: maxOutput, MinOutput: leastOutput,
	}
	if price := model.Price; price != nil {
		// Any request may miss the cache and write it anew.
		call.InputPrice, call.OutputPrice = max(price.Input, price.CacheWrite)/1e6, price.Output/1e6
	}
	return call
}

// planModelCall has the step's request reserved by the next commit, and sent after it.
func (r *runner) planModelCall(ctx context.Context) {
	model := r.model()
	most := model.MaxTokens
	if r.requests.limited == model && r.requests.outputCap > 0 {
		most = min(most, r.requests.outputCap)
	}
	purpose := transcript.Word(r.settings.Kind)
	if r.is(pb.SessionKind_SESSION_KIND_CHAT) {
		purpose = "turn"
	}
	call := modelCall{
		ModelCall: newModelCall(model, purpose, r.sent(model), r.head.ContextTokens, outputCap(most, r.window(), r.head.ContextTokens)),
		model:     model, conversation: r.segment.with(model), messages: slices.Clip(r.segment.messages),
	}
	r.pending.Call, r.pending.Meanwhile = &call.ModelCall, func() { call.conversation.Prepare(call.messages) }
	workCtx, onDelta, reserve := r.workCtx, r.deltas(), r.reserve(r.state.Turn)
	r.planned = append(r.planned, func(allowance store.Allowance) func() {
		if allowance.Busy {
			var err error
			if allowance, err = reserve(workCtx, &call.ModelCall); allowance.Output == 0 && workCtx.Err() == nil {
				return func() { r.notReserved(ctx, call, allowance, err) }
			}
		}
		a := r.node.send(workCtx, call, allowance.Output, onDelta)
		if a.failure == nil && a.Stop != pb.StopReason_STOP_REASON_INTERRUPTED && blank(a.Message) {
			a.failure = emptyReply(model, a.Stop)
			r.node.Metrics.Failed(a.failure)
		}
		cutShort := a.Stop == pb.StopReason_STOP_REASON_INTERRUPTED || a.failure.GetReason() == reasonCancelled
		if cutShort && errors.Is(context.Cause(workCtx), errShutdown) {
			return func() {} // the next holder makes the call again
		}
		return func() { r.answered(ctx, call, allowance.Output, a) }
	})
}

// notReserved ends the turn of a call that waited for room under a cap, and got none.
func (r *runner) notReserved(ctx context.Context, call modelCall, allowance store.Allowance, err error) {
	if err != nil {
		r.fail(ctx, "the call could not be reserved against the caps: %v", err)
	} else {
		r.outOfBudget(ctx, allowance.Tightest)
	}
	r.answered(ctx, call, 0, answer{failure: cancelled(r.workCtx)})
}

// deltas returns a function that publishes the pieces of the reply to the call that was just recorded.
func (r *runner) deltas() func(provider.Delta) {
	relay, session, turn, seq := r.node.Relay, r.hold.Session, r.state.Turn, r.head.LastSeq
	offsets := map[bool]int64{}
	return func(d provider.Delta) {
		delta := &pb.Delta{CallSeq: seq, Reasoning: d.Reasoning, Text: d.Text, Offset: offsets[d.Reasoning]}
		offsets[d.Reasoning] += int64(len(d.Text))
		relay.Publish(&pb.Event{SessionId: session, TurnId: turn, Kind: &pb.Event_Delta{Delta: delta}})
	}
}

// send makes a request once, with the first key that is not resting.
func (s *Supervisor) send(ctx context.Context, call modelCall, maxOutput int, onDelta func(provider.Delta)) answer {
	if ctx.Err() != nil {
		return answer{failure: cancelled(ctx)}
	}
	key, exhausted := s.Keys.Pick(ctx, call.model.Endpoint)
	if exhausted != nil {
		s.Metrics.KeysExhausted.Inc()
		return answer{failure: exhausted.Failure}
	}
	request := provider.Request{Messages: call.messages, Key: key, Purpose: call.Purpose, MaxTokens: maxOutput}
	streamed := 0
	reply, err := call.conversation.Stream(ctx, request, func(delta provider.Delta) {
		streamed += len(delta.Text)
		onDelta(delta)
	})
	a := answer{Reply: reply, key: key, measured: transcript.InputTokens(reply.Usage) > 0}
	failure, failed := errors.AsType[*provider.Failure](err)
	switch {
	case failed:
		a.failure = s.blame(ctx, call.model, key, failure.Failure)
	case err != nil && transcript.Blank(transcript.Text(reply.Message)):
		a.failure = cancelled(ctx)
	case err != nil:
		a.Message = &pb.Message{Role: pb.Role_ROLE_ASSISTANT, Parts: []*pb.Part{transcript.TextPart(transcript.Text(reply.Message))}}
		a.Stop = pb.StopReason_STOP_REASON_INTERRUPTED
	}
	refused := failed && streamed == 0 && a.failure.GetHttpStatus() != http.StatusOK
	if !refused && (err != nil || !a.measured) {
		a.Usage = estimate(call, a, streamed)
	}
	s.Metrics.Used(call.model.Model, call.Purpose, a.Usage)
	return a
}

// estimate fills in what a provider did not get to report. It bills a call that it has begun all the same.
func estimate(call modelCall, a answer, streamedBytes int) *pb.Usage {
	missing := &pb.Usage{OutputTokens: max(0, int64(max(transcript.Tokens(a.Message), streamedBytes/4))-a.Usage.GetOutputTokens())}
	if !a.measured {
		missing.InputTokens = int64(call.Input)
	}
	missing.CostUsd = call.model.Price.Cost(missing)
	return transcript.Sum(a.Usage, missing)
}

// blame rests a key at once if waiting cannot help it. If that was the last key, the failure says when one is back.
func (s *Supervisor) blame(ctx context.Context, model *Model, key string, failure *pb.Failure) *pb.Failure {
	s.Metrics.Failed(failure)
	if !failure.GetShouldRotateCredential() || failure.GetRetryable() {
		return failure
	}
	s.report("A key's rest was not shared", s.Keys.Rest(ctx, model.Endpoint, key, failure))
	if _, exhausted := s.Keys.Pick(ctx, model.Endpoint); exhausted != nil {
		s.Metrics.KeysExhausted.Inc()
		return exhausted.Failure
	}
	if len(model.Keys) < 2 { // an only key never rests
		s.Metrics.KeysExhausted.Inc()
	}
	return failure
}

func (r *runner) restKey(ctx context.Context, failure *pb.Failure) {
	if err := r.node.Keys.Rest(ctx, r.model().Endpoint, r.requests.key, failure); err != nil {
		r.log.Warn("A key's rest was not shared", zap.Error(err))
	}
}

func (r *runner) answered(ctx context.Context, call modelCall, maxOutput int, a answer) {
	r.pending.Settled = append(r.pending.Settled, store.Settlement{Call: call.ID, Usage: a.Usage})
	last, this := r.requests.last, &call.Sent
	this.Usage, r.requests.last = a.Usage, this
	if a.failure != nil {
		r.requests.key = a.key
		r.learn(call.model, a.failure, maxOutput)
		failed := loop.CallFailed{
			Failed:    &pb.ModelCallFailed{Failure: a.failure, Model: call.model.Model, Usage: a.Usage},
			SpareKeys: r.node.Keys.Spare(call.model.Endpoint, a.key), Keys: len(call.model.Keys),
			SpareModel: r.spareModel(), Jitter: rand.Float64(),
		}
		if next, _ := loop.Step(r.state, failed); !next.Open() {
			r.setAside(a.failure)
		}
		r.feed(ctx, failed)
		return
	}
	if a.measured {
		// Appending the reply adds its estimate.
		r.head.ContextTokens = int(transcript.InputTokens(a.Usage))
		r.watchHitRate(last, this, call.model.CacheTTL)
	}
	r.head.Unreviewed++
	r.feed(ctx, loop.Replied{Reply: &pb.ModelReplied{
		Message: a.Message, StopReason: a.Stop, Usage: a.Usage, Model: call.model.Model,
		Calls: r.node.Tools.Plan(r.toolEnv(), transcript.Calls(a.Message)),
	}})
}

func blank(m *pb.Message) bool {
	return transcript.Blank(transcript.Text(m)) && len(transcript.Calls(m)) == 0
}

func cancelled(ctx context.Context) *pb.Failure {
	return &pb.Failure{Reason: reasonCancelled, Message: context.Cause(ctx).Error()}
}

func emptyReply(model *Model, stop pb.StopReason) *pb.Failure {
	message := "the model replied with no text and no tool call"
	if stop == pb.StopReason_STOP_REASON_CUT_OFF {
		message = "the model reached its output limit before it wrote any text: raise " + model.Section + ".max_tokens"
	}
	return &pb.Failure{Reason: reasonEmpty, Message: message, Retryable: true, ShouldFallBack: true}
}
