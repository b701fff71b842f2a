package tool

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"go.uber.org/zap"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// featurePatience bounds each use of a feature. Most set themselves a much shorter deadline.
const featurePatience = 30 * time.Second

var errFeatureHangs = fmt.Errorf("it took more than %v", featurePatience)

// Feature is an optional part that acts around turns and calls. Any of its functions may be nil, and they are
// called concurrently. If one fails, panics or hangs, the work goes on without it and a notice says so.
// In their Env, MayRead reports whether policy allows a read unasked.
type Feature struct {
	// Name is its switch under [features].
	Name string
	// Attach returns text for the model to read after a user's message, or nothing.
	Attach func(ctx context.Context, env Env, message string) (string, error)
	// Read is called once an action that only reads files has run well. Most calls are such, and they are spared Before, After and Done.
	Read func(ctx context.Context, env Env, action Action) error
	// Before is called when an action is about to run. It can stop it by returning why, for the model.
	Before func(ctx context.Context, env Env, action Action) (refusal string, err error)
	// After may add to the result of an action that ran, well or not. It is skipped once the turn is stopping.
	After func(ctx context.Context, env Env, action Action, result *Result) error
	// Done is called after the user's hooks too have had their way with a call. It is skipped like After.
	Done func(ctx context.Context, env Env, action Action) error
	// End is called as a turn ends, however it does, and again if the node is lost before that is committed.
	End func(ctx context.Context, env Env) ([]*pb.Notice, error)
}

// Append adds a paragraph to the output.
func (r *Result) Append(text string) {
	if text != "" {
		r.Output = strings.TrimPrefix(strings.TrimRight(r.Output, "\n")+"\n\n", "\n\n") + text
	}
}

// Attach returns what the features add to a user's message, clean and within the limit of a result.
func (p *Pipeline) Attach(ctx context.Context, env Env, message string) (string, []*pb.Notice) {
	var attached Result
	env.OutputLimit = p.limit(env) - framingBytes
	u := p.using(env)
	for _, f := range p.Features {
		if f.Attach != nil {
			text, _ := use(ctx, u, f, func(ctx context.Context) (string, error) { return f.Attach(ctx, u.env, message) })
			attached.Append(text)
		}
	}
	return squeeze(p.Mask(transcript.Clean(attached.Output)), p.limit(env)), u.notices
}

// Done tells the features that nothing more will come of a call.
func (p *Pipeline) Done(ctx context.Context, r Ruling) []*pb.Notice {
	u := p.using(r.env)
	for _, f := range p.Features {
		if f.Done != nil && r.Refusal == nil && !r.action.onlyReads() {
			use(ctx, u, f, func(ctx context.Context) (any, error) { return nil, f.Done(ctx, u.env, r.action) })
		}
	}
	return u.notices
}

// End tells the features that a turn is over, and returns what they have to say to the user.
func (p *Pipeline) End(ctx context.Context, env Env) []*pb.Notice {
	u := p.using(env)
	for _, f := range p.Features {
		if f.End != nil {
			said, _ := use(ctx, u, f, func(ctx context.Context) ([]*pb.Notice, error) { return f.End(ctx, u.env) })
			for _, notice := range said {
				u.notices = append(u.notices, &pb.Notice{Code: notice.GetCode(), Text: p.Mask(notice.GetText())})
			}
		}
	}
	return u.notices
}

func (a *Action) onlyReads() bool {
	return len(a.Reads) > 0 && len(a.Writes) == 0 && a.Command == "" && a.Script == "" && a.Foreign == "" && !a.Mutates
}

// around performs a call between the features that it concerns.
func (u *usage) around(ctx context.Context, r *Ruling) (pb.Outcome, Result) {
	if r.action.onlyReads() {
		outcome, result := r.perform(ctx)
		for _, f := range u.Features {
			if f.Read != nil && !result.Failed() {
				use(ctx, u, f, func(ctx context.Context) (any, error) { return nil, f.Read(ctx, u.env, r.action) })
			}
		}
		return outcome, result
	}
	if refusal := u.before(ctx, r.action); refusal != "" {
		return pb.Outcome_OUTCOME_ERROR, Result{Summary: "Not run: " + r.Summary, Error: refusal}
	}
	outcome, result := r.perform(ctx)
	return outcome, u.after(ctx, r.action, result)
}

// before returns why the first feature to object stops the action, or nothing.
func (u *usage) before(ctx context.Context, action Action) string {
	if action.Edit != nil {
		action.Edit = sync.OnceValue(action.Edit)
	}
	for _, f := range u.Features {
		if f.Before != nil {
			if refusal, _ := use(ctx, u, f, func(ctx context.Context) (string, error) { return f.Before(ctx, u.env, action) }); refusal != "" {
				return refusal
			}
		}
	}
	return ""
}

func (u *usage) after(ctx context.Context, action Action, result Result) Result {
	for _, f := range u.Features {
		if f.After == nil {
			continue
		}
		own := result // which a feature that is left behind may go on changing
		if changed, ok := use(ctx, u, f, func(ctx context.Context) (*Result, error) { return &own, f.After(ctx, u.env, action, &own) }); ok {
			result = *changed
		}
	}
	return result
}

// usage gathers the failures of features over one call, or one end of a turn.
type usage struct {
	*Pipeline
	env     Env
	notices []*pb.Notice
}

func (p *Pipeline) using(env Env) *usage { return &usage{Pipeline: p, env: p.ForFeatures(env)} }

// ForFeatures returns a session as features see it.
func (p *Pipeline) ForFeatures(env Env) Env {
	env.MayRead = func(path string) bool { return p.readVerdict(env, path) == Allow }
	return env
}

// use calls a feature on a goroutine of its own, so that one that hangs can be left behind.
func use[T any](ctx context.Context, u *usage, f Feature, call func(context.Context) (T, error)) (none T, ok bool) {
	if ctx.Err() != nil {
		return none, false
	}
	timed, cancel := context.WithTimeoutCause(ctx, featurePatience, errFeatureHangs)
	defer cancel()
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if panicked := recover(); panicked != nil {
				u.logger().Error("A feature panicked", zap.String("feature", f.Name), zap.Any("panic", panicked), zap.Stack("stack"))
				err = fmt.Errorf("it crashed (%v)", panicked)
			}
			done <- err
		}()
		value, err = call(timed)
	}()
	var err error
	select {
	case err = <-done:
	case <-timed.Done():
		err = context.Cause(timed)
	}
	if err == nil {
		return value, true
	}
	if ctx.Err() == nil {
		u.failed(f, err)
	}
	return none, false
}

// failed tells the user once a turn.
func (u *usage) failed(f Feature, err error) {
	u.logger().Warn("A feature failed", zap.String("feature", f.Name), zap.Error(err))
	if u.env.Memos.First("failed " + f.Name + " " + u.env.TurnID) {
		u.notices = append(u.notices, &pb.Notice{
			Code: "feature_failed", Text: fmt.Sprintf("features.%s failed, and the turn goes on without it: %s", f.Name, u.Mask(transcript.Line(err.Error(), 500))),
		})
	}
}

func (p *Pipeline) logger() *zap.Logger { return cmp.Or(p.Log, zap.NewNop()) }
