package tool

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
)

const (
	defaultTimeout = 2 * time.Minute
	// grace is how long a tool gets to stop once it has been told to.
	grace          = 3 * time.Second
	graceSlices    = 30
	maxAttempts    = 3
	firstRetryWait = 200 * time.Millisecond
)

// Finished is all that came of a call.
type Finished struct {
	Result *pb.ToolResult
	// Whole is the clean output if Result holds a shortened one. It is to be stored under the call's id.
	Whole    string
	Plan     *pb.Plan
	Process  *Process
	Notices  []*pb.Notice
	Duration time.Duration
}

// Run performs a call and returns its one result, whatever the tool does. If the verdict was Ask,
// the caller must have an approval.
func (p *Pipeline) Run(ctx context.Context, r Ruling) Finished {
	if r.Refusal == nil && (r.action.Run == nil || r.Verdict == Deny) {
		r.limit = max(r.limit, minResultBytes)
		r.refuse(pb.Outcome_OUTCOME_DENIED, "The call was not allowed, so nothing ran.")
	}
	if r.Refusal == nil && ctx.Err() != nil {
		r.refuse(pb.Outcome_OUTCOME_SKIPPED, fmt.Sprintf("Stopped before it began: %v. Nothing ran.", context.Cause(ctx)))
	}
	if r.Refusal != nil {
		return Finished{Result: r.Refusal}
	}
	start, features := time.Now(), p.using(r.env)
	outcome, result := features.around(ctx, &r)
	finished := Finished{Plan: result.Plan, Process: result.Process, Notices: append(features.notices, result.Notices...), Duration: time.Since(start)}
	finished.Result, finished.Whole = p.present(r, outcome, result)
	return finished
}

func (r *Ruling) perform(ctx context.Context) (pb.Outcome, Result) {
	if ctx.Err() != nil {
		return pb.Outcome_OUTCOME_INTERRUPTED, Result{Error: fmt.Sprintf("Stopped before it began: %v. Nothing ran.", context.Cause(ctx))}
	}
	timeout := cmp.Or(r.action.Timeout, defaultTimeout)
	timed, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	switch result := r.await(timed); {
	case !result.Failed():
		return pb.Outcome_OUTCOME_OK, result
	case ctx.Err() != nil:
		result.explain(timed, fmt.Sprintf("Stopped: %v. It may have done part of its work.", context.Cause(ctx)))
		return pb.Outcome_OUTCOME_INTERRUPTED, result
	case timed.Err() != nil:
		result.explain(timed, fmt.Sprintf("Timed out after %v. It may have done part of its work; try less at once.", timeout))
		return pb.Outcome_OUTCOME_TIMEOUT, result
	default:
		return pb.Outcome_OUTCOME_ERROR, result
	}
}

// Failed reports whether the call went wrong.
func (r *Result) Failed() bool {
	return r.Error != "" || r.ExitCode != nil && *r.ExitCode != 0
}

// explain puts why a call was stopped in front of the tool's own error, unless that only echoes ctx.
func (r *Result) explain(ctx context.Context, why string) {
	if r.Error == ctx.Err().Error() || r.Error == context.Cause(ctx).Error() {
		r.Error = ""
	}
	r.Error = strings.TrimSpace(why + " " + r.Error)
}

// await runs the action on a goroutine of its own, so that one stuck in a system call can be left behind.
func (r *Ruling) await(ctx context.Context) Result {
	done := make(chan Result, 1)
	go func() {
		result := Result{Error: "The tool crashed, and may have done part of its work. Check, then try another way."}
		defer func() { done <- result }()
		r.panics(func() { result = r.attempt(ctx) })
	}()
	select {
	case result := <-done:
		return result
	case <-ctx.Done():
	}
	// Counted in slices, so that a pause of this whole process uses up only one.
	for range graceSlices {
		select {
		case result := <-done:
			return result
		case <-time.After(grace / graceSlices):
		}
	}
	r.logError("A tool call did not stop when told to, and was left behind")
	go func() {
		// No session will ever hear of this process.
		if process := (<-done).Process; process != nil {
			r.panics(func() { process.Stop(); process.Forget() })
		}
	}()
	return Result{Error: "The tool did not stop, and may still be at work."}
}

func (r *Ruling) attempt(ctx context.Context) Result {
	for n, wait := 1, firstRetryWait; ; n, wait = n+1, wait*2 {
		result := r.action.Run(ctx)
		if !result.Transient || !result.Failed() || n == maxAttempts {
			return result
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return result
		}
	}
}
