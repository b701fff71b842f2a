package tool

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
)

// everywhere is a feature that does the same at every point.
func everywhere(name string, do func() (string, error)) Feature {
	return Feature{
		Name:   name,
		Attach: func(context.Context, Env, string) (string, error) { return do() },
		Before: func(context.Context, Env, Action) (string, error) { _, err := do(); return "", err },
		After: func(_ context.Context, _ Env, _ Action, result *Result) error {
			result.Append(name + " was here")
			_, err := do()
			return err
		},
		Done: func(context.Context, Env, Action) error { _, err := do(); return err },
		End: func(context.Context, Env) ([]*pb.Notice, error) {
			text, err := do()
			return []*pb.Notice{{Text: text}}, err
		},
	}
}

func TestAFeatureThatFailsPanicsOrHangsAffectsNothingElseAndIsToldOnce(t *testing.T) {
	for _, why := range []string{"no luck", "crashed", "more than 30s"} {
		synctest.Test(t, func(t *testing.T) {
			over := make(chan struct{})
			defer close(over)
			p, env := newPipeline(t, fake("terminal", func(string) Action {
				return Action{Command: "it", Run: func(context.Context) Result { return Result{Output: "ran"} }}
			}))
			env.Memos, p.Features = &Memos{}, []Feature{everywhere("bad", func() (string, error) {
				if why == "crashed" {
					panic("oops")
				} else if why != "no luck" {
					<-over
				}
				return "half done", errors.New(why)
			}), everywhere("good", func() (string, error) { return "fine", nil })}

			attached, notices := p.Attach(t.Context(), env, "Hello.")
			r := p.Judge(env, call("terminal", "a"))
			finished := p.Run(t.Context(), r)
			notices = slices.Concat(notices, finished.Notices, p.Done(t.Context(), r), p.End(t.Context(), env))
			if ended(t, finished, pb.Outcome_OUTCOME_OK); attached != "fine" || finished.Result.GetOutput() != "ran\n\ngood was here" {
				t.Errorf("attached %q, with the output %q", attached, finished.Result.GetOutput())
			}
			if len(notices) != 2 || !strings.Contains(notices[0].GetText(), "features.bad failed") || notices[1].GetText() != "fine" {
				t.Fatalf("the notices are %v", notices)
			}
			contains(t, notices[0].GetText(), why)
		})
	}
}

func TestACallThatOnlyReadsReachesOnlyTheFeaturesThatFollowReads(t *testing.T) {
	p, env := newPipeline(t, fake("look", func(path string) Action {
		action := Action{Reads: []string{path}}
		switch path {
		case "missing":
			action.Run = func(context.Context) Result { return Result{Error: "no such file"} }
		case "edited":
			action.Writes = action.Reads
		}
		return action
	}))
	var heard []string
	feature := everywhere("all", func() (string, error) { heard = append(heard, "other"); return "", nil })
	feature.Read = func(_ context.Context, _ Env, action Action) error {
		heard = append(heard, action.Reads[0])
		return nil
	}
	p.Features = []Feature{feature}
	for _, path := range []string{"notes", "missing", "edited"} {
		r := p.Judge(env, call("look", path))
		p.Run(t.Context(), r)
		p.Done(t.Context(), r)
	}
	if got := strings.Join(heard, " "); got != "notes other other other" {
		t.Errorf("the feature heard %q", got)
	}
}
