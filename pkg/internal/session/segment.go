package session

import (
	"cmp"
	"context"
	"hash/crc64"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/prompt"
	"github.com/hermesd/hermesd/pkg/internal/provider"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// segment is the current segment in memory. It is read once a lease, and only grows after that.
type segment struct {
	prompt   *pb.Prompt
	messages []*pb.Message
	// digests[n] covers the prompt and the first n messages.
	digests []uint64
	// checked counts the messages that are known to pair calls with results.
	checked int
	// rules are the subfolders' rules files that the messages hold.
	rules []string
	// conversation keeps the encoded messages for the model that was asked last.
	conversation provider.Conversation
	model        *Model
}

func newSegment(p *pb.Prompt, messages []*pb.Message) *segment {
	g := &segment{prompt: p, digests: []uint64{digest(0, p)}, rules: prompt.RulesIn(messages)}
	for _, m := range messages {
		g.add(m)
	}
	return g
}

func (g *segment) add(m *pb.Message) {
	g.digests = append(g.digests, digest(g.digests[len(g.messages)], m))
	g.messages = append(g.messages, m)
}

// check holds the messages to the rules of pairing. What has passed ends with no call open, and need not be read again.
func (g *segment) check() error {
	if g.checked > 0 && g.checked == len(g.messages) {
		return nil
	}
	if err := transcript.Check(g.messages[g.checked:]); err != nil {
		return transcript.Check(g.messages) // which counts from the start
	}
	g.checked = len(g.messages)
	return nil
}

func digest(before uint64, m proto.Message) uint64 {
	data, _ := proto.MarshalOptions{Deterministic: true}.Marshal(m) // the commit reports a message that cannot be encoded
	return crc64.Update(before, crc64.MakeTable(crc64.ISO), data)
}

func (g *segment) with(model *Model) provider.Conversation {
	if g.model != model {
		g.model, g.conversation = model, model.Open(model.Endpoint, g.prompt)
	}
	return g.conversation
}

func (r *runner) append(m *pb.Message) {
	runs := r.pending.Appends
	if len(runs) == 0 {
		runs = []store.Append{{Segment: r.head.Segment, From: r.head.Messages}}
	}
	last := &runs[len(runs)-1]
	last.Messages, r.pending.Appends = append(last.Messages, m), runs
	r.head.Messages++
	r.head.ContextTokens += transcript.Tokens(m)
	if r.segment != nil {
		r.segment.add(m)
	}
}

// loadSegment commits first. So the segment is read whole, and a takeover is on record
// before the node takes in a history that may be what brought the last one down.
func (r *runner) loadSegment(ctx context.Context) error {
	if !r.pending.Empty() {
		return r.commit(ctx)
	}
	var err error
	r.segment, err = r.readSegment(ctx, r.head.Segment)
	return err
}

func (r *runner) readSegment(ctx context.Context, id string) (*segment, error) {
	return persist(ctx, func() (*segment, error) {
		p, messages, err := r.node.Store.Segment(ctx, id)
		return newSegment(p, messages), err
	})
}

// openFirstSegment returns a function that announces the segment, to be called once the turn has begun.
func (r *runner) openFirstSegment(ctx context.Context) (func(), error) {
	switch r.settings.Kind {
	case pb.SessionKind_SESSION_KIND_REVIEW:
		return r.extendParent(ctx)
	case pb.SessionKind_SESSION_KIND_SUBAGENT:
		p, _ := r.node.Prompt(ctx, r.toolEnv()) // its parent has told the user what is wrong with the sources
		opened := r.moveTo(pb.SegmentCause_SEGMENT_CAUSE_DELEGATION, p, nil)
		return func() { r.tell(opened) }, nil
	}
	last, err := persist(ctx, func() (*pb.Prompt, error) {
		return r.node.Store.LastPrompt(ctx, r.hold.Owner, r.settings.Workspace)
	})
	if err != nil {
		return nil, err
	}
	p, notices := r.node.Prompt(ctx, r.toolEnv())
	// The date changes daily, but comes after all that is worth caching.
	if change := prompt.Diff(last, p); last != nil && change != nil && change.Cause != "environment" {
		notices = append(notices, &pb.Notice{
			Code: "prefix_changed", Text: "The prompt differs from the last session's here, so the cache starts cold from this point: " + change.String(),
		})
	}
	opened := r.moveTo(pb.SegmentCause_SEGMENT_CAUSE_START, p, nil)
	return func() {
		r.tell(opened)
		r.notify(notices...)
	}, nil
}

// openChild replaces the segment. The commit that closes the parent also makes the child and moves the head.
func (r *runner) openChild(cause pb.SegmentCause, p *pb.Prompt, messages []*pb.Message, notices []*pb.Notice) {
	parent := r.segment
	r.tell(r.moveTo(cause, p, messages))
	r.notify(notices...)
	r.prefixBroken(transcript.Word(cause), firstDifference(parent, r.segment))
}

func (r *runner) moveTo(cause pb.SegmentCause, p *pb.Prompt, messages []*pb.Message) *pb.Event {
	tokens := transcript.PromptTokens(p) + transcript.Tokens(messages...)
	opened := &pb.Segment{
		Id: transcript.NewID("seg"), SessionId: r.hold.Session, ParentId: cmp.Or(r.head.Segment, r.settings.From.Segment),
		Cause: cause, CreateTime: timestamppb.Now(),
		MessageCount: int32(len(messages)), TokensBefore: int64(r.head.ContextTokens), TokensAfter: int64(tokens),
	}
	r.pending.Appends = append(r.pending.Appends, store.Append{Segment: opened.GetId(), Messages: slices.Clip(messages), Opened: opened, Prompt: p})
	r.head = store.Head{LastSeq: r.head.LastSeq, Segment: opened.GetId(), Messages: len(messages), ContextTokens: tokens, Unreviewed: r.head.Unreviewed}
	r.segment, r.requests.outputCap = newSegment(p, messages), 0
	return &pb.Event{Kind: &pb.Event_SegmentOpened{SegmentOpened: &pb.SegmentOpened{Segment: opened}}}
}

// retool opens a child segment if the user has changed the session's tools. What its sources have changed waits for
// the next segment. It compares names alone, so that nodes of two versions do not undo each other's work.
func (r *runner) retool(ctx context.Context) {
	env, registry := r.toolEnv(), r.node.Tools.Registry
	if r.is(pb.SessionKind_SESSION_KIND_REVIEW) || !registry.Outdated(ctx, env, r.segment.prompt.GetToolsets()) {
		return
	}
	p, notices := r.node.Prompt(ctx, env)
	r.openChild(pb.SegmentCause_SEGMENT_CAUSE_TOOLS_CHANGED, p, transcript.Unbind(r.segment.messages), notices)
}

// appendRules adds the rules of the folders that the last step was the first to touch.
func (r *runner) appendRules() {
	seen := func(file string) bool { return slices.Contains(r.segment.rules, file) }
	for _, rules := range prompt.FolderRules(r.settings.Workspace, r.touched, seen, prompt.FileLimit(r.node.FileBytes, r.window())) {
		r.segment.rules = append(r.segment.rules, rules.File)
		r.note(pb.NoteKind_NOTE_KIND_RULES, rules.Text)
	}
	r.touched = nil
}

// note tells the model something that the loop has no part in.
func (r *runner) note(kind pb.NoteKind, text string) {
	r.tell(&pb.Event{Kind: &pb.Event_NoteAdded{NoteAdded: &pb.NoteAdded{Kind: kind, Text: text}}})
	r.append(transcript.Note(text))
}
