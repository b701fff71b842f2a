package delivery

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/riverqueue/river"
	"go.uber.org/zap"

	"github.com/hermesd/hermesd/pkg/internal/channel"
	"github.com/hermesd/hermesd/pkg/internal/store"
)

const (
	maxTries = 10
	maxWait  = 2 * time.Hour
	// maxAge bounds the backlog of a dead destination, which gains results faster than they use up their tries.
	maxAge = 24 * time.Hour
)

// drain is the River job. It names its destination by a number that is never used again, so a job
// that is rescued after it had left finds nothing, rather than racing the destination's next job.
type drain struct {
	Destination int64 `json:"destination"`
}

func (drain) Kind() string { return "drain" }

type drainer struct {
	river.WorkerDefaults[drain]
	*Service
}

// NextRetry applies to a rescued job, which has no reason to back off.
func (*drainer) NextRetry(*river.Job[drain]) time.Time { return time.Now().Add(outagePause) }

// Work waits by snoozing, which frees the worker and uses none of the job's attempts.
func (w *drainer) Work(ctx context.Context, job *river.Job[drain]) error {
	for end := time.Now().Add(shift); time.Now().Before(end); {
		d, err := w.db.NextDelivery(ctx, job.Args.Destination)
		switch {
		case err != nil:
			return w.putOff(ctx, err)
		case d == nil:
			return w.leave(ctx, job.Args.Destination)
		case d.Wait > 0:
			return river.JobSnooze(d.Wait)
		}
		if err := w.try(ctx, d); err != nil {
			return w.putOff(ctx, err)
		}
	}
	return river.JobSnooze(0)
}

func (w *drainer) leave(ctx context.Context, destination int64) error {
	switch left, err := w.db.LeaveDestination(ctx, destination); {
	case err != nil:
		return w.putOff(ctx, err)
	case !left:
		return river.JobSnooze(0)
	}
	return nil
}

func (w *drainer) putOff(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return river.JobSnooze(0)
	}
	w.seldom.Warn("Deliveries wait for the database", zap.Error(err))
	return river.JobSnooze(outagePause)
}

// try makes one try and records it. An error means that it could not be recorded.
func (w *drainer) try(ctx context.Context, d *store.Delivery) error {
	if d.Letter != nil {
		return w.tryChat(ctx, d)
	}
	if d.URL != "" {
		web, err := w.transportOf(ctx, d.Owner)
		if err != nil {
			return err
		}
		if failed := post(ctx, web, d); failed != nil {
			return w.fail(ctx, d, failed)
		}
		return w.db.CompleteDelivery(ctx, d.ID)
	}
	err := w.db.PostDelivery(ctx, d)
	if errors.Is(err, store.ErrNoSession) {
		return w.fail(ctx, d, &channel.Failure{Why: "the session was deleted", Permanent: true})
	}
	if err == nil {
		w.wake(d.Destination)
	}
	return err
}

func (w *drainer) fail(ctx context.Context, d *store.Delivery, f *channel.Failure) error {
	if ctx.Err() != nil {
		return ctx.Err() // the node is stopping, which is no fault of the destination's
	}
	why, tries := f.Why, d.Attempts+1
	switch {
	case f.Permanent:
	case tries >= maxTries:
		why = fmt.Sprintf("given up after %d tries: %s", tries, why)
	case d.Age >= maxAge:
		why = "given up after a day: " + why
	default:
		return w.db.DelayDelivery(ctx, d.ID, why, max(backoff(tries), f.RetryAfter))
	}
	return w.drop(ctx, d, why)
}

func (w *drainer) drop(ctx context.Context, d *store.Delivery, why string) error {
	err := w.db.DropDelivery(ctx, d.ID, why)
	if err == nil {
		w.log.Warn("A delivery was dropped", zap.String("run", d.Run.GetId()), zap.String("destination", d.Name), zap.String("error", why))
	}
	return err
}

// backoff is 1 s after the first try, and four times as long after each next one, less up to a fifth at random.
func backoff(tries int) time.Duration {
	wait := min(time.Second<<(2*(tries-1)), maxWait)
	return wait - rand.N(wait/5)
}
