package session

import (
	"context"
	"errors"
	"runtime"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
	"github.com/hermesd/hermesd/pkg/internal/wait"
)

// record numbers an event and adds it to the next commit.
func (r *runner) record(event *pb.Event) {
	r.head.LastSeq++
	event.Seq, event.SessionId, event.Time = r.head.LastSeq, r.hold.Session, timestamppb.Now()
	r.pending.Events = append(r.pending.Events, event)
}

// tell records an event that means nothing to the loop.
func (r *runner) tell(event *pb.Event) {
	event.TurnId = r.state.Turn
	r.record(event)
}

func (r *runner) notify(notices ...*pb.Notice) {
	for _, notice := range notices {
		notice.Text = transcript.Clean(notice.GetText())
		r.tell(&pb.Event{Kind: &pb.Event_Notice{Notice: notice}})
	}
}

// keep stores a whole text with the next commit, for read_file and process to page.
func (r *runner) keep(id, text string) {
	if r.pending.Outputs == nil {
		r.pending.Outputs = map[string]string{}
	}
	if _, kept := r.pending.Outputs[id]; !kept {
		r.pending.Outputs[id] = text
	}
}

// commit writes what is pending. Only then do clients hear of it, and does the work that it records begin.
func (r *runner) commit(ctx context.Context) error {
	commit, planned := r.pending, r.planned
	r.pending, r.planned = store.Commit{}, nil
	commit.Head, commit.Elapsed, commit.Memos = r.head, r.clock.charge(commit.Call != nil), r.memos.Unsaved()
	if commit.Turn != "" && r.state.Open() {
		commit.Caps = r.caps()
	}
	allowance, err := persist(ctx, func() (store.Allowance, error) {
		if err := r.hold.check(); err != nil {
			return store.Allowance{}, err
		}
		asked := time.Now()
		allowance, err := r.node.Store.Commit(ctx, r.hold.Lease, &commit)
		if err == nil && !allowance.Repeated {
			r.hold.extend(asked)
		}
		return allowance, err
	})
	if err != nil {
		return err
	}
	for _, event := range commit.Events {
		r.node.Metrics.Observe(event)
		r.node.Relay.Publish(event)
	}
	if err := r.hold.check(); err != nil {
		return err
	}
	r.allow(ctx, commit.Call, allowance)
	for _, do := range planned {
		r.inFlight++
		r.start(ctx, r.outcomes, func() func() { return do(allowance) })
	}
	for _, session := range allowance.Mailed {
		r.workers.Go(func() { r.node.Wake(session) })
	}
	runtime.Gosched() // or the work would wait in this thread's queue until the logging is done
	r.committed(ctx, &commit)
	return nil
}

// committed does what can wait until the work is under way.
func (r *runner) committed(ctx context.Context, commit *store.Commit) {
	if overhead := r.clock.lap(commit.Call != nil); overhead > 0 {
		r.node.Metrics.StepOverhead.Observe(overhead.Seconds())
	}
	for _, event := range commit.Events {
		switch e := event.GetKind().(type) {
		case *pb.Event_TurnStarted, *pb.Event_TurnEnded:
			r.hold.failures = 0
			r.runTurnHooks(ctx, event)
		case *pb.Event_ProcessEnded:
			r.forgetProcess(e.ProcessEnded.GetProcessId())
		}
		r.logEvent(event)
		r.traceEvent(ctx, event)
	}
}

// persist repeats a store call while the database is away. The lease's deadline ends ctx, and so bounds it.
func persist[T any](ctx context.Context, call func() (T, error)) (T, error) {
	for backoff := 20 * time.Millisecond; ; backoff = min(2*backoff, 250*time.Millisecond) {
		result, err := call()
		if !errors.Is(err, store.ErrUnavailable) || wait.For(ctx, backoff) != nil {
			return result, err
		}
	}
}
