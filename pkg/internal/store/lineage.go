package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/lineage"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// Point is a place in a session's history: after so many messages of one of its segments.
type Point struct {
	Segment  string
	Messages int
}

// Lineage returns the tree of segments that a session is in.
func (s *Store) Lineage(ctx context.Context, owner, session string) (*pb.Lineage, error) {
	var (
		tree pb.Lineage
		ids  []string
	)
	err := s.within(owner, session).each("list_lineage", args{"session": session}, func(rows pgx.Rows) error {
		segment, err := scanSegment(rows)
		tree.Segments, ids = append(tree.Segments, segment), append(ids, segment.GetId())
		return err
	}).send(ctx)
	if err != nil {
		return nil, err
	}
	err = s.batch().each("list_checkpoints", args{"segments": ids}, func(rows pgx.Rows) error {
		checkpoint, err := scanCheckpoint(rows)
		tree.Checkpoints = append(tree.Checkpoints, checkpoint)
		return err
	}).send(ctx)
	return &tree, err
}

func scanSegment(rows pgx.Rows) (*pb.Segment, error) {
	var (
		g       pb.Segment
		cause   string
		created time.Time
	)
	err := rows.Scan(&g.Id, &g.SessionId, &g.ParentId, &cause, &created, &g.TokensBefore, &g.TokensAfter, &g.InheritedMessages, &g.MessageCount)
	g.Cause, g.CreateTime = transcript.FromWord[pb.SegmentCause](cause), timestamp(&created)
	return &g, err
}

// End returns the end of one of a session's segments, by default the current one.
func (s *Store) End(ctx context.Context, owner, session, segment string) (end Point, err error) {
	a := args{"session": session, "segment": segment}
	err = s.within(owner, session).one("get_end", a, ErrNoSegment, &end.Segment, &end.Messages).send(ctx)
	return end, err
}

// CreateCheckpoint names a point, unless the name is taken. It returns the checkpoint that has the name.
func (s *Store) CreateCheckpoint(ctx context.Context, owner, session, name string, at Point) (*pb.Checkpoint, error) {
	b := s.locking(owner, session)
	b.add("add_checkpoint", args{"session": session, "owner": owner, "name": name, "segment": at.Segment, "message_count": at.Messages})
	return b.thenCheckpoint(ctx, session, name)
}

// Checkpoint returns one of a session's checkpoints.
func (s *Store) Checkpoint(ctx context.Context, owner, session, name string) (*pb.Checkpoint, error) {
	return s.within(owner, session).thenCheckpoint(ctx, session, name)
}

func (b *batch) thenCheckpoint(ctx context.Context, session, name string) (checkpoint *pb.Checkpoint, err error) {
	err = b.each("get_checkpoint", args{"session": session, "name": name}, func(rows pgx.Rows) (err error) {
		checkpoint, err = scanCheckpoint(rows)
		return err
	}).send(ctx)
	if err == nil && checkpoint == nil {
		err = ErrNoCheckpoint
	}
	return checkpoint, err
}

func scanCheckpoint(rows pgx.Rows) (*pb.Checkpoint, error) {
	var (
		c       pb.Checkpoint
		created time.Time
	)
	err := rows.Scan(&c.Name, &c.SessionId, &c.SegmentId, &c.MessageCount, &created)
	c.CreateTime = timestamp(&created)
	return &c, err
}

// History returns the whole of the segment that a point is in, with what is known of its size up to there.
// The point must be one that End or Checkpoint vouches for.
func (s *Store) History(ctx context.Context, owner, session string, at Point) (lineage.History, error) {
	history, _, err := s.history(ctx, owner, session, at)
	return history, err
}

// history reads the seq before the messages, so a call that ended by that seq was asked for in what it returns, or earlier.
func (s *Store) history(ctx context.Context, owner, session string, at Point) (h lineage.History, lastSeq int64, err error) {
	h.Prompt = &pb.Prompt{}
	a := args{"session": session, "segment": at.Segment, "message_count": at.Messages}
	err = s.within(owner, session).
		one("get_last_seq", a, ErrNoSession, &lastSeq).
		each("all_messages", a, collect(&h.Messages)).
		each("last_count", a, func(rows pgx.Rows) error { return rows.Scan(&h.Counted, &h.CountedTokens) }).
		// This comes last: if it finds the segment, no deletion has emptied what was read before.
		one("get_prompt", a, ErrNoSession, body{h.Prompt}).send(ctx)
	return h, lastSeq, err
}

// Fork makes a session that begins as another stood at a point. A segment only grows, so the other need not hold still.
func (s *Store) Fork(ctx context.Context, owner, session string, at Point) (*pb.Session, error) {
	history, lastSeq, err := s.history(ctx, owner, session, at)
	if err != nil {
		return nil, err
	}
	cut, fork, now := history.Cut(at.Messages), transcript.NewID("ses"), timestamppb.Now()
	child := &pb.Segment{
		Id: transcript.NewID("seg"), SessionId: fork, ParentId: at.Segment, Cause: pb.SegmentCause_SEGMENT_CAUSE_FORK, CreateTime: now,
		MessageCount: int32(at.Messages + len(cut.Closing)), InheritedMessages: int32(at.Messages), TokensAfter: int64(cut.Tokens),
	}
	opened := &pb.Event{Seq: 1, SessionId: fork, Time: now, Kind: &pb.Event_SegmentOpened{SegmentOpened: &pb.SegmentOpened{Segment: child}}}

	b := s.locking(owner, session)
	a := args{
		"session": session, "segment": at.Segment, "last_seq": lastSeq, "fork": fork, "child": child.GetId(), "inherited": at.Messages,
		"length": child.GetMessageCount(), "tokens": cut.Tokens, "mentioned": cut.Mentioned, "left_out": cut.LeftOut, "created": now.AsTime(),
	}
	b.add("fork_session", a)
	b.add("fork_segment", a)
	b.add("fork_messages", a)
	b.add("fork_outputs", a)
	b.add("fork_plans", a)
	b.append(owner, Append{Segment: child.GetId(), From: at.Messages, Messages: cut.Closing})
	b.add("add_events", args{"session": fork, "owner": owner, "from_seq": 0, "bodies": [][]byte{b.encode(opened)}})
	return b.thenSession(ctx, owner, fork)
}
