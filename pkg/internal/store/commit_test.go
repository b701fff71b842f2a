package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// hasSteps requires every table that a step writes to hold exactly this many.
func (h *holder) hasSteps(steps int) {
	h.t.Helper()
	equal(h.t, "events after the turn's start", h.count("events WHERE seq > 1"), steps)
	for _, table := range []string{"messages", "outputs", "model_calls"} {
		equal(h.t, table, h.count(table), steps)
	}
	equal(h.t, "turns with that many iterations", h.count("turns WHERE id = $1 AND iterations = $2", h.turn, steps), 1)
}

func TestAStaleEpochCanDoNothing(t *testing.T) {
	stale := newFixture(t).hold(noTerm)
	stale.post(stale.lease.Session)
	c := stale.step("Too late.")
	c.Taken = mailIDs(stale.mail())
	leases, err := stale.peer("node_b").Claim(stale.ctx, testPool, longTerm, 10)
	must(t, err)
	equal(t, "the takeover", fmt.Sprint(leases[0]), fmt.Sprint(Lease{Session: stale.lease.Session, Owner: Operator, Epoch: 2, Crashed: true, Term: longTerm}))

	fails(t, "Commit", stale.commit(c), ErrFenced)
	fails(t, "Reserve", errorOf(stale.Reserve(stale.ctx, stale.lease, stale.turn, newCall(), Caps{})), ErrFenced)
	fails(t, "Load", errorOf(stale.Load(stale.ctx, stale.lease)), ErrFenced)
	fails(t, "ReadInbox", errorOf(stale.ReadInbox(stale.ctx, stale.lease, nil)), ErrFenced)
	fails(t, "Release", errorOf(stale.Release(stale.ctx, stale.lease, c.Taken)), ErrFenced)
	fails(t, "HandOver", stale.HandOver(stale.ctx, stale.lease), ErrFenced)
	stale.hasSteps(0)
	equal(t, "mail", stale.count("inbox"), 1)
	equal(t, "sessions that the new holder has", stale.count("sessions WHERE holder = 'node_b' AND last_seq = 1"), 1)

	// The new holder's log has the length that the stale commit would have given it, which must not pass for that commit.
	fresh := &holder{fixture: stale.fixture, lease: leases[0], head: stale.head, turn: stale.turn}
	must(t, fresh.commit(fresh.step("In time.")))
	fails(t, "Commit again", stale.commit(c), ErrFenced)
	fresh.hasSteps(1)
}

func TestACommitThatWaitedForATakeoverIsFenced(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	takeover, committed := h.lock(h.lease.Session), make(chan error)
	go func() { committed <- h.commit(h.step("Too late.")) }()
	h.awaitBlocked(1)
	must(t, errorOf(takeover.Exec(h.ctx, "UPDATE sessions SET epoch = epoch + 1, holder = 'node_b'")))
	must(t, takeover.Commit(h.ctx))
	fails(t, "Commit", <-committed, ErrFenced)
	h.hasSteps(0)
}

// A step's tables have no foreign keys, so this is all that keeps their rows from outliving a deletion.
func TestADeletionThatWaitedForACommitTakesItsRowsToo(t *testing.T) {
	for rows, remove := range map[string]func(*holder) error{
		"model_calls WHERE session_id IS NOT NULL": func(h *holder) error { return h.DeleteSession(h.ctx, Operator, h.lease.Session) },
		"model_calls": func(h *holder) error { return errorOf(h.DeleteUser(h.ctx, Operator)) },
	} {
		t.Run(rows, func(t *testing.T) {
			h := newFixture(t).hold(longTerm)
			c := h.step("Just in time.")
			c.Memos = map[string][]byte{"key": []byte("value")}
			lock, ended := h.lock(h.lease.Session), make(chan error)
			go func() { ended <- h.commit(c) }()
			h.awaitBlocked(1)
			go func() { ended <- remove(h) }()
			h.awaitBlocked(2)
			must(t, lock.Commit(h.ctx))
			must(t, errors.Join(<-ended, <-ended))
			for _, left := range []string{"events", "messages", "memos", rows} {
				equal(t, left, h.count(left), 0)
			}
		})
	}
}

func TestStepsThatQueueLeaveConnectionsForOtherWork(t *testing.T) {
	f, ended := newFixture(t), make(chan error)
	var holders []*holder
	for range workConns + 1 {
		holders = append(holders, f.hold(longTerm))
	}
	lock := f.lock(holders[0].lease.Session)
	must(t, errorOf(lock.Exec(f.ctx, "SELECT FROM sessions FOR UPDATE")))
	for _, h := range holders {
		go func() { ended <- h.commit(h.step("Waiting.")) }()
	}
	f.awaitBlocked(maxCommits)
	equal(t, "crowded", f.Crowded(), true)
	f.post(f.newSession())
	must(t, lock.Commit(f.ctx))
	for range holders {
		must(t, <-ended)
	}
	equal(t, "crowded afterwards", f.Crowded(), false)
}

func TestAReleasedLeaseCommitsNothing(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	must(t, errorOf(h.Release(h.ctx, h.lease, nil)))
	fails(t, "Commit", h.commit(h.step("Too late.")), ErrFenced)
	h.hasSteps(0)
}

func TestARepeatedCommitIsRecognised(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	c := h.step("Once.")
	c.Caps.Turn.Tokens = 150
	for try := range 3 {
		allowance, err := h.Commit(h.ctx, h.lease, c)
		must(t, err)
		equal(t, "repeated", allowance.Repeated, try > 0)
		equal(t, "the output cap, which the call's own reservation must not shrink", allowance.Output, 50)
	}
	h.hasSteps(1)
}

func TestACommitLandsOnceWhicheverHalfOfTheExchangeIsLost(t *testing.T) {
	for name, lost := range map[string]mishap{"request": dropRequest, "reply": dropReply} {
		t.Run(name, func(t *testing.T) {
			proxied, _ := newFixture(t).behindProxy(lost, "Unlucky.")
			h := proxied.peer("node_b").hold(longTerm)
			c := h.step("Unlucky.")
			fails(t, "the first try", h.commit(c), ErrUnavailable)
			allowance, err := h.Commit(h.ctx, h.lease, c)
			must(t, err)
			equal(t, "repeated", allowance.Repeated, lost == dropReply)
			equal(t, "the output cap", allowance.Output, c.Call.MaxOutput)
			h.hasSteps(1)
		})
	}
}

func TestASegmentHasOneChild(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	parent := h.head.Segment
	openChild := func() error {
		child := &pb.Segment{Id: transcript.NewID("seg"), SessionId: h.lease.Session, ParentId: parent, Cause: pb.SegmentCause_SEGMENT_CAUSE_COMPRESSION}
		c := h.next(&pb.Event{Kind: &pb.Event_SegmentOpened{SegmentOpened: &pb.SegmentOpened{Segment: child}}})
		c.Head.Segment, c.Appends = child.GetId(), []Append{{Segment: child.GetId(), Opened: child, Prompt: &pb.Prompt{}}}
		return h.commit(c)
	}
	must(t, openChild())
	if err := openChild(); err == nil || errors.Is(err, ErrUnavailable) {
		t.Errorf("a second child: got %v, want a lasting refusal", err)
	}
	snap, err := h.Load(h.ctx, h.lease)
	must(t, err)
	equal(t, "the head", snap.Head, h.head)
	equal(t, "events", h.count("events"), 2)
}

func TestNULAndLargeMessagesComeBackAsTheyWent(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	texts := []string{"a\x00b '; DROP TABLE events; -- @session $1 上下文", strings.Repeat("\x00large ", 1<<20), "small"}
	for _, text := range texts {
		must(t, errorOf(h.CreateTurn(h.ctx, newMessage(h.lease.Session, text))))
		must(t, h.commit(h.step(text)))
	}
	_, messages, err := h.Segment(h.ctx, h.head.Segment)
	must(t, err)
	mail := h.mail()
	for i, text := range texts {
		events, err := h.Events(h.ctx, Operator, h.lease.Session, Page{Cursor: int64(i + 1), Size: 1})
		must(t, err)
		page, err := h.Messages(h.ctx, Operator, h.lease.Session, "", Page{Cursor: int64(i), Size: 1})
		must(t, err)
		for from, got := range map[string]*pb.Message{
			"inbox": mail[i].Started.GetMessage(), "log": events[0].GetModelReplied().GetMessage(), "segment": messages[i], "page": page.Messages[0],
		} {
			if !proto.Equal(got, transcript.User(text)) {
				t.Errorf("message %d came back changed from the %s", i, from)
			}
		}
	}
}

func TestAPageEndsAfterALargeRow(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	for _, text := range []string{"small", strings.Repeat("x", pageBytes), "small"} {
		must(t, h.commit(h.step(text)))
	}
	events, err := h.Events(h.ctx, Operator, h.lease.Session, Page{Cursor: 1, Size: 100})
	must(t, err)
	equal(t, "events", len(events), 2)
	for from, more := range map[int64]bool{0: true, 2: false} {
		page, err := h.Messages(h.ctx, Operator, h.lease.Session, "", Page{Cursor: from, Size: 100})
		must(t, err)
		equal(t, "messages", len(page.Messages), 2-int(from)/2)
		equal(t, "more", page.More, more)
	}
}

func TestAnEventThatCannotBeEncodedWritesNothing(t *testing.T) {
	h := newFixture(t).hold(longTerm)
	if err := h.commit(h.step("not UTF-8: \xff")); err == nil || errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v, want a lasting refusal", err)
	}
	h.hasSteps(0)
}
