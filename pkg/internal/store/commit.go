package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// Commit is all that a holder writes at one time. It lands whole or not at all.
type Commit struct {
	// Head is the session's head once this has landed.
	Head    Head
	Events  []*pb.Event
	Appends []Append
	// Outputs are whole texts, by call id or process id.
	Outputs map[string]string
	// Memos replace those with the same keys.
	Memos map[string][]byte
	// Taken are the ids of the mail that was acted on.
	Taken []int64
	// Turn is charged with Elapsed, the time worked since the commit before.
	Turn    string
	Elapsed time.Duration
	Settled []Settlement
	// Call is reserved against Caps, if it fits. Caps on time are read either way.
	Call *ModelCall
	Caps Caps
	// Unparked are the parked calls that get their results.
	Unparked []string
	Tree
	// Meanwhile, if set, is called while Postgres works on the commit. It must have no effect that anyone could see.
	Meanwhile func()
}

// Append is a run of messages for one segment.
type Append struct {
	Segment  string
	From     int
	Messages []*pb.Message
	// Opened and Prompt are set if the segment is new.
	Opened *pb.Segment
	Prompt *pb.Prompt
}

// Empty reports whether there is nothing to write.
func (c *Commit) Empty() bool {
	return len(c.Events)+len(c.Appends)+len(c.Taken) == 0
}

// Commit writes c in one round trip, if the lease still stands. After ErrUnavailable it is safe to
// call again with the same c: if the first try did land, the second recognises it and writes nothing.
func (s *Store) Commit(ctx context.Context, lease Lease, c *Commit) (Allowance, error) {
	var allowance Allowance
	select {
	case s.committing <- struct{}{}:
		defer func() { <-s.committing }()
	case <-ctx.Done():
		return allowance, explain(ctx.Err())
	}
	b := s.batch()
	b.meanwhile = c.Meanwhile
	b.write(lease, c)
	b.spread(lease, c, &allowance.Mailed)
	err := b.allow(lease, c.Turn, c.Call, c.Caps, &allowance).send(ctx)
	if !errors.Is(err, ErrFenced) {
		return allowance, err
	}
	var landed bool
	a := args{"session": lease.Session, "epoch": lease.Epoch, "last_seq": c.Head.LastSeq}
	if err := s.batch().one("has_landed", a, pgx.ErrNoRows, &landed).send(ctx); err != nil {
		return allowance, err
	}
	if !landed {
		return allowance, ErrFenced
	}
	allowance, err = s.Reserve(ctx, lease, c.Turn, c.Call, c.Caps)
	allowance.Repeated = true
	return allowance, err
}

func (b *batch) write(lease Lease, c *Commit) {
	if len(c.Posts) > 0 {
		b.add("lock_ancestors", lease.args())
	}
	fromSeq := c.Head.LastSeq - int64(len(c.Events))
	b.add("fence", args{
		"session": lease.Session, "epoch": lease.Epoch, "lease": lease.Term, "from_seq": fromSeq, "last_seq": c.Head.LastSeq,
		"segment": c.Head.Segment, "message_count": c.Head.Messages,
		"context_tokens": c.Head.ContextTokens, "compress_at": c.Head.CompressAt, "unreviewed": c.Head.Unreviewed,
	})
	b.add("add_events", args{"session": lease.Session, "owner": lease.Owner, "from_seq": fromSeq, "bodies": encodeAll(b, c.Events)})
	for _, run := range c.Appends {
		b.append(lease.Owner, run)
	}
	for id, text := range c.Outputs {
		b.add("add_output", args{"session": lease.Session, "owner": lease.Owner, "id": id, "text": text})
	}
	for key, value := range c.Memos {
		b.add("put_memo", args{"session": lease.Session, "owner": lease.Owner, "key": key, "value": value})
	}
	if len(c.Taken) > 0 {
		b.add("take_mail", args{"ids": c.Taken})
	}
	replies := 0
	for _, event := range c.Events {
		b.project(lease, event)
		if event.GetModelReplied() != nil {
			replies++
		}
	}
	for _, call := range c.Unparked {
		b.add("close_parked_call", args{"session": lease.Session, "call": call})
	}
	if c.Turn != "" && (replies > 0 || c.Elapsed > 0) {
		b.add("advance_turn", args{"turn": c.Turn, "replies": replies, "elapsed": c.Elapsed})
	}
	for _, settlement := range c.Settled {
		b.settle(settlement)
	}
}

func (b *batch) append(owner string, run Append) {
	if g := run.Opened; g != nil {
		b.add("add_segment", args{
			"segment": g.GetId(), "session": g.GetSessionId(), "owner": owner, "parent": g.GetParentId(),
			"cause": transcript.Word(g.GetCause()), "prompt": b.encode(run.Prompt), "inherited": g.GetInheritedMessages(),
			"tokens_before": g.GetTokensBefore(), "tokens_after": g.GetTokensAfter(),
		})
	}
	b.add("add_messages", args{"segment": run.Segment, "owner": owner, "from": run.From, "bodies": encodeAll(b, run.Messages)})
}

// project keeps the other tables in step with the log.
func (b *batch) project(lease Lease, event *pb.Event) {
	turn := event.GetTurnId()
	switch e := event.GetKind().(type) {
	case *pb.Event_TurnStarted:
		b.add("start_turn", args{
			"turn": turn, "seq": event.GetSeq(), "segment": e.TurnStarted.GetSegmentId(), "messages": e.TurnStarted.GetMessageCount(),
			"max_iterations": e.TurnStarted.GetMaxIterations(),
		})
	case *pb.Event_TurnSteered:
		b.add("steer_turn", args{"turn": turn, "steering": e.TurnSteered.GetSteeringTurnId()})
	case *pb.Event_TurnPaused, *pb.Event_TurnResumed:
		b.add("pause_turn", args{"turn": turn, "paused": event.GetTurnPaused() != nil})
	case *pb.Event_TurnEnded:
		b.add("end_turn", args{
			"turn": turn, "status": transcript.Word(e.TurnEnded.GetStatus()), "reply": e.TurnEnded.GetReply(), "error": e.TurnEnded.GetError(),
		})
		b.add("wake_job", lease.args())
	case *pb.Event_ApprovalRequested:
		approval := e.ApprovalRequested.GetApproval()
		b.add("add_approval", args{
			"approval": approval.GetId(), "session": lease.Session, "owner": lease.Owner, "turn": turn, "body": b.encode(approval),
			// A length of time, so that the database's clock is the only one that counts.
			"timeout": approval.GetExpireTime().AsTime().Sub(event.GetTime().AsTime()),
			"expiry":  b.encode(&pb.ApprovalClosed{ApprovalId: approval.GetId(), CallId: approval.GetCallId(), Expired: true}),
		})
	case *pb.Event_ApprovalClosed:
		b.add("close_approval", args{"session": lease.Session, "approval": e.ApprovalClosed.GetApprovalId()})
	case *pb.Event_CallParked:
		b.park(lease, event)
	case *pb.Event_ToolFinished:
		if result := e.ToolFinished.GetResult(); result.GetOutcome() == pb.Outcome_OUTCOME_DENIED {
			b.add("note_denial", args{"turn": turn, "denial": result.GetSummary()})
		}
		if plan := e.ToolFinished.GetPlan(); plan != nil {
			b.add("add_plan", args{
				"session": lease.Session, "owner": lease.Owner, "seq": event.GetSeq(),
				"call": e.ToolFinished.GetResult().GetCallId(), "plan": b.encode(plan),
			})
		}
	case *pb.Event_SegmentOpened:
		b.add("start_segment", args{"segment": e.SegmentOpened.GetSegment().GetId(), "seq": event.GetSeq()})
	case *pb.Event_UndoEnded:
		if e.UndoEnded.GetError() == "" {
			b.undo(lease, event.GetSeq(), e.UndoEnded)
		}
	case *pb.Event_ProcessStarted:
		b.add("add_process", args{
			"session": lease.Session, "owner": lease.Owner, "id": e.ProcessStarted.GetProcessId(), "command": e.ProcessStarted.GetCommand(),
		})
	case *pb.Event_ProcessEnded:
		b.add("end_process", args{"session": lease.Session, "id": e.ProcessEnded.GetProcessId()})
	}
}
