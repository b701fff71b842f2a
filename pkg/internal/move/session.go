package move

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/archive"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

const (
	checkpointLength, idLength = 64, 64
	maxSegments                = 100_000
)

// sessionBuilder makes a session's segments and its log from its records. Whatever they say, what it makes keeps the
// rules of any other session: every call has one result, every turn ends, and time does not run backwards.
type sessionBuilder struct {
	*importer
	source *archive.Session
	at     placed
	// out is nil if the session is there already, and once failure is set.
	out     *store.SessionImport
	failure error
	title   string
	clock   time.Time
	// said counts the messages that were not carried from one segment to the next.
	said int64

	// opening is the segment being filled, until its carried messages are in and it is announced.
	opening *pb.Segment
	// lengths counts the messages of each segment.
	lengths map[string]int
	turn    *turn
	// calls are those of the last message, until they are answered.
	calls []openCall
}

// turn is one that has begun.
type turn struct {
	started *pb.Event
	replies int32
	usage   *pb.Usage
	// reply is the model's last word, if it had it.
	reply *pb.Message
}

func (i *importer) beginSession(s *archive.Session) (err error) {
	b := &sessionBuilder{importer: i, source: s, title: s.Title, clock: i.past(s.Created, i.now), lengths: map[string]int{}}
	i.session = b
	if b.at, err = i.place("ses", s.ID); err != nil || b.at.held {
		return err
	}
	session, err := b.settings()
	if err != nil {
		return b.fail(err)
	}
	b.out = i.Store.ImportSession(session, i.caller.DryRun)
	if s.Plan != nil {
		b.out.Plan(planOf(s.Plan))
	}
	return nil
}

func (b *sessionBuilder) settings() (_ *pb.Session, err error) {
	s := b.source
	if s.ID == "" {
		return nil, Refusal("it has no id")
	}
	session := &pb.Session{
		Id: b.at.id, Owner: b.caller.Owner, Pool: b.Pool, Model: b.model(s.Model), Toolsets: b.toolsets(s.Toolsets), Planning: s.Planning,
		CreateTime: timestamppb.New(b.clock), UpdateTime: timestamppb.New(b.past(s.Updated, b.clock)),
	}
	if session.Workspace, err = b.caller.Workspace(s.Workspace); refused(err) && s.Workspace != "" {
		b.Note("workspace "+s.Workspace, "it is gone or not yours to use, so its sessions go on in your default workspace")
		session.Workspace, err = b.caller.Workspace("")
	}
	if err == nil {
		session.ParentId, err = b.placeID("ses", s.Parent)
	}
	if err == nil {
		session.JobId, err = b.placeID("job", s.Job)
	}
	return session, err
}

func (b *sessionBuilder) item() string { return "session " + b.source.ID }

// fail gives the session up, and returns an error that concerns more than it.
func (b *sessionBuilder) fail(err error) error {
	if !refused(err) {
		return err
	}
	b.abandon()
	b.failure = err
	return nil
}

func (b *sessionBuilder) abandon() {
	if b.out != nil {
		b.out.Abandon(b.ctx)
		b.out = nil
	}
}

// inner returns the id here of a segment or a turn. They keep their ids if their session does.
func (b *sessionBuilder) inner(prefix, id string) string {
	if b.at.id == b.source.ID && wellFormed(prefix, id) {
		return id
	}
	return b.derived(prefix, id)
}

func (b *sessionBuilder) add(r archive.Record) error {
	if r.Message != nil && !r.Message.Carried {
		b.said++
	}
	switch {
	case b.out == nil:
		return nil
	case r.Segment != nil && len(b.lengths) == maxSegments:
		return b.fail(Refusal(fmt.Sprintf("it has more than %d segments", maxSegments)))
	case r.Segment != nil:
		b.open(r.Segment)
	case r.Message != nil:
		b.say(r.Message)
	case r.TurnEnd != nil:
		b.advance(r.TurnEnd.Time)
		b.endTurn(r.TurnEnd)
	case r.Undo != nil:
		b.endTurn(nil)
		b.advance(r.Undo.Time)
		b.record(&pb.Event{Kind: &pb.Event_UndoEnded{UndoEnded: &pb.UndoEnded{UndoneTurnId: b.inner("turn", r.Undo.Turn)}}})
	case r.Checkpoint != nil:
		b.checkpoint(r.Checkpoint)
	case r.Output != nil:
		b.out.Output(transcript.Line(r.Output.ID, idLength), b.result(r.Output.Text))
	}
	return b.fail(b.out.Spill(b.ctx))
}

func (b *sessionBuilder) advance(to time.Time) {
	if to = b.past(to, b.clock); to.After(b.clock) {
		b.clock = to
	}
}

// open begins a segment. Within a session each is the child of the one before, whatever the record says.
func (b *sessionBuilder) open(s *archive.Segment) {
	b.answer(nil, false)
	b.announce()
	b.advance(s.Time)
	head, cause := b.out.Head, transcript.FromWord[pb.SegmentCause](s.Cause)
	parents := []string{head.Segment}
	if head.Segment == "" {
		parents = []string{transcript.Line(s.Parent, idLength), b.derived("seg", s.Parent)}
	}
	// A review's segment reads its parent's messages in place, which no imported one may.
	if cause == pb.SegmentCause_SEGMENT_CAUSE_UNSPECIFIED || cause == pb.SegmentCause_SEGMENT_CAUSE_REVIEW {
		if cause = pb.SegmentCause_SEGMENT_CAUSE_COMPRESSION; head.Segment == "" {
			cause = pb.SegmentCause_SEGMENT_CAUSE_START
		}
	}
	b.opening = &pb.Segment{
		Id: b.inner("seg", s.ID), SessionId: b.at.id, ParentId: head.Segment, Cause: cause, CreateTime: timestamppb.New(b.clock),
		TokensBefore: int64(head.ContextTokens), InheritedMessages: max(s.Inherited, 0),
	}
	b.lengths[b.opening.GetId()] = 0
	b.out.Open(b.opening, parents...)
}

func (b *sessionBuilder) announce() {
	g := b.opening
	if b.opening = nil; g == nil {
		return
	}
	g.MessageCount, g.TokensAfter = int32(b.out.Head.Messages), int64(b.out.Head.ContextTokens)
	g.InheritedMessages = min(g.GetInheritedMessages(), g.GetMessageCount())
	// The clock may have moved on to the next message by now.
	b.record(&pb.Event{Time: g.GetCreateTime(), Kind: &pb.Event_SegmentOpened{SegmentOpened: &pb.SegmentOpened{Segment: g}}})
}

func (b *sessionBuilder) record(event *pb.Event) *pb.Event {
	b.announce()
	if event.Time = cmp.Or(event.GetTime(), timestamppb.New(b.clock)); b.turn != nil {
		event.TurnId = b.turn.started.GetTurnId()
	}
	b.out.Record(event)
	return event
}

func (b *sessionBuilder) append(m *pb.Message) {
	b.out.Append(m)
	b.lengths[b.out.Head.Segment] = b.out.Head.Messages
}

func (b *sessionBuilder) beginTurn(source *archive.Message, m *pb.Message) {
	b.endTurn(nil)
	b.advance(source.Time)
	id := b.inner("turn", cmp.Or(source.Turn, transcript.NewID("turn")))
	started := &pb.TurnStarted{
		Message: m, TaskId: cmp.Or(transcript.Line(source.Task, idLength), b.at.id), SegmentId: b.out.Head.Segment, MessageCount: int32(b.out.Head.Messages),
	}
	b.turn = &turn{started: b.record(&pb.Event{TurnId: id, Kind: &pb.Event_TurnStarted{TurnStarted: started}})}
	b.title = cmp.Or(b.title, transcript.Text(m))
}

// endTurn ends the turn under way, if any. With no word of how, it completed if the model had the last word.
func (b *sessionBuilder) endTurn(end *archive.TurnEnd) {
	b.answer(nil, false)
	t := b.turn
	if t == nil {
		return
	}
	ended := &pb.TurnEnded{Status: pb.TurnStatus_TURN_STATUS_COMPLETED, Reply: transcript.Text(t.reply), Iterations: t.replies, Usage: t.usage}
	if t.reply == nil {
		ended.Status, ended.Error = pb.TurnStatus_TURN_STATUS_INTERRUPTED, "the turn had no reply when it was imported"
	}
	if end != nil {
		if status := transcript.FromWord[pb.TurnStatus](end.Status); status >= pb.TurnStatus_TURN_STATUS_COMPLETED {
			ended.Status, ended.Reply, ended.Error = status, transcript.Clean(end.Reply), transcript.Clean(end.Error)
		}
		ended.Usage = cmp.Or(usageOf(end.Usage), t.usage)
	}
	b.out.Turn(t.started, b.record(&pb.Event{Kind: &pb.Event_TurnEnded{TurnEnded: ended}}))
	b.turn = nil
}

func (b *sessionBuilder) checkpoint(c *archive.Checkpoint) {
	name, segment := strings.ToLower(transcript.Line(c.Name, checkpointLength)), b.inner("seg", c.Segment)
	if length, known := b.lengths[segment]; !known || c.Messages < 0 || int(c.Messages) > length || name == "" {
		b.Omit("", b.item(), fmt.Sprintf("the checkpoint %q names no point in it", name))
		return
	}
	b.out.Checkpoint(name, store.Point{Segment: segment, Messages: int(c.Messages)})
}

func (b *sessionBuilder) finish() error {
	if b.out != nil {
		b.endTurn(nil)
		b.record(&pb.Event{Kind: &pb.Event_Notice{Notice: &pb.Notice{Code: "imported", Text: "The session was imported up to here."}}})
		if err := b.fail(b.out.Commit(b.ctx, b.title)); err != nil {
			return err
		}
	}
	if b.at.held && b.past(b.source.Updated, b.at.updated).After(b.at.updated) {
		b.Omit("", b.item(), fmt.Sprintf("it has gone on since it was imported as %s: to get the rest, delete that and import again", b.at.id))
	}
	err := b.settle(kindSessions, b.item(), !b.at.held, b.failure)
	switch messages := b.tallies.of(kindMessages); {
	case b.failure != nil:
		messages.Omitted += b.said
	case b.at.held:
		messages.Present += b.said
	default:
		messages.Carried += b.said
	}
	return err
}
