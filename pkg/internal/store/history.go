package store

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
)

// pageBytes ends a page of events or messages early, so that a reader holds little however large they are.
const pageBytes = 2 << 20

// Events returns a page of a session's log. The cursor is a seq.
func (s *Store) Events(ctx context.Context, owner, session string, page Page) (events []*pb.Event, err error) {
	a := args{"session": session, "after": page.Cursor, "limit": page.Size, "bytes": pageBytes}
	err = s.within(owner, session).each("list_events", a, collect(&events)).send(ctx)
	return events, err
}

// LastSeqs returns the seq of the newest event of each of the sessions that exists.
func (s *Store) LastSeqs(ctx context.Context, sessions []string) (map[string]int64, error) {
	seqs := map[string]int64{}
	return seqs, s.batch().each("last_seqs", args{"sessions": sessions}, func(rows pgx.Rows) error {
		var (
			id  string
			seq int64
		)
		err := rows.Scan(&id, &seq)
		seqs[id] = seq
		return err
	}).send(ctx)
}

// MessagePage is part of a segment.
type MessagePage struct {
	Messages []*pb.Message
	Segment  string
	More     bool
}

// Messages returns a page of a segment, by default the session's current one. The cursor is a position.
func (s *Store) Messages(ctx context.Context, owner, session, segment string, page Page) (found MessagePage, err error) {
	a := args{"session": session, "segment": segment, "from": page.Cursor, "limit": page.Size, "bytes": pageBytes}
	b := s.within(owner, session)
	b.add("demand_segment", a)
	err = b.each("list_messages", a, func(rows pgx.Rows) error {
		m := &pb.Message{}
		found.Messages = append(found.Messages, m)
		return rows.Scan(body{m}, &found.Segment, &found.More)
	}).send(ctx)
	return found, err
}

// Segment returns all that a model is sent of a segment.
func (s *Store) Segment(ctx context.Context, id string) (prompt *pb.Prompt, messages []*pb.Message, err error) {
	prompt, a := &pb.Prompt{}, args{"segment": id}
	err = s.batch().one("get_prompt", a, ErrNoSegment, body{prompt}).each("all_messages", a, collect(&messages)).send(ctx)
	return prompt, messages, err
}

// LastPrompt returns the prompt that the owner's newest session in a workspace began with, or nil if none of the newest has begun.
func (s *Store) LastPrompt(ctx context.Context, owner, workspace string) (*pb.Prompt, error) {
	var prompts []*pb.Prompt
	err := s.batch().each("last_first_prompt", args{"owner": owner, "workspace": workspace}, collect(&prompts)).send(ctx)
	if len(prompts) == 0 {
		return nil, err
	}
	return prompts[0], err
}

// Output returns the whole text stored under a call's or a process's id.
func (s *Store) Output(ctx context.Context, session, id string) (text string, found bool, err error) {
	err = s.batch().one("get_output", args{"session": session, "id": id}, pgx.ErrNoRows, &text).send(ctx)
	if errors.Is(err, pgx.ErrNoRows) {
		return "", false, nil
	}
	return text, err == nil, err
}
