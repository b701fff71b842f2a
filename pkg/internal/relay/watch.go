package relay

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/wait"
)

const (
	// maxQueued bounds the bytes held for one watcher. Past it, deltas are dropped and events are left in the log.
	maxQueued = 256 << 10
	pageSize  = 256
	// gather is the least time between two bursts to one watcher. What comes after a lull goes at once, and a quick
	// turn's events share their writes and wake-ups. It is under one frame of a screen.
	gather = 10 * time.Millisecond
	// gone stands for the newest seq of a deleted session. It sends watchers to the log, where they find out.
	gone = math.MaxInt64
)

// ErrClosed ends the watches of a node that is stopping.
var ErrClosed = errors.New("the node is stopping")

// watcher is the publishers' side of one watch. The relay's lock guards it.
type watcher struct {
	ready  chan struct{}
	queue  []*pb.Event
	queued int
	newest int64
}

func (w *watcher) offer(event *pb.Event) {
	if size := proto.Size(event); w.queued+size <= maxQueued {
		w.queue, w.queued = append(w.queue, event), w.queued+size
	}
	w.reached(event.GetSeq())
}

func (w *watcher) reached(seq int64) {
	w.newest = max(w.newest, seq)
	wait.Nudge(w.ready)
}

// Watch calls send with each event after the given seq, once and in order, and with deltas in between,
// until ctx ends or send fails. However slow send is, no publisher waits for it.
func (r *Relay) Watch(ctx context.Context, owner, session string, after int64, send func(*pb.Event) error) error {
	w := r.subscribe(session)
	defer r.unsubscribe(session, w)
	c := &cursor{store: r.store, owner: owner, session: session, seq: after, send: send}
	if err := c.readLog(ctx); err != nil {
		return err
	}
	for closing := false; !closing; {
		select {
		case <-w.ready:
		case <-r.done:
			closing = true
		case <-ctx.Done():
			return ctx.Err()
		}
		queue, newest := r.take(w)
		// While the database is away the watch stays open, and the next poll makes it try again.
		if err := c.advance(ctx, queue, newest); err != nil && !errors.Is(err, store.ErrUnavailable) {
			return err
		}
		if len(queue) > 0 && !closing {
			_ = wait.For(ctx, gather) // the loop reports the end of ctx
		}
	}
	return ErrClosed
}

func (r *Relay) subscribe(session string) *watcher {
	w := &watcher{ready: make(chan struct{}, 1)}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watchers[session] = append(r.watchers[session], w)
	if soFar := r.soFar(session); soFar != nil {
		w.offer(soFar)
	}
	r.queue(hint{Kind: hintWant, Session: session})
	return w
}

func (r *Relay) unsubscribe(session string, w *watcher) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watchers[session] = slices.DeleteFunc(r.watchers[session], func(other *watcher) bool { return other == w })
	if len(r.watchers[session]) == 0 {
		delete(r.watchers, session)
	}
}

func (r *Relay) take(w *watcher) (queue []*pb.Event, newest int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	queue, w.queue, w.queued = w.queue, nil, 0
	return queue, w.newest
}

// cursor is the client's side of one watch.
type cursor struct {
	store          *store.Store
	owner, session string
	send           func(*pb.Event) error
	seq            int64 // of the last event sent
	callsOver      int64 // model calls that began before this seq have ended
}

func (c *cursor) advance(ctx context.Context, queue []*pb.Event, newest int64) error {
	for _, event := range queue {
		// A delta follows the start of its call, as an event follows the one before it.
		if follows := max(event.GetSeq()-1, event.GetDelta().GetCallSeq()); follows > c.seq {
			if err := c.readLog(ctx); err != nil {
				return err
			}
		}
		if err := c.pass(event); err != nil {
			return err
		}
	}
	if newest > c.seq {
		return c.readLog(ctx)
	}
	return nil
}

func (c *cursor) readLog(ctx context.Context) error {
	for {
		events, err := c.store.Events(ctx, c.owner, c.session, store.Page{Cursor: c.seq, Size: pageSize})
		if err != nil || len(events) == 0 {
			return err
		}
		for _, event := range events {
			if err := c.pass(event); err != nil {
				return err
			}
		}
	}
}

// pass sends an event unless the client has it already, or has the whole reply that it is a part of.
func (c *cursor) pass(event *pb.Event) error {
	if delta := event.GetDelta(); delta != nil {
		if delta.GetCallSeq() < c.callsOver {
			return nil
		}
		return c.send(event)
	}
	if event.GetSeq() <= c.seq {
		return nil
	}
	if c.seq = event.GetSeq(); endsCall(event) {
		c.callsOver = c.seq
	}
	return c.send(event)
}
