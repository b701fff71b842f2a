package move

import (
	"context"
	"errors"
	"io"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/archive"
	"github.com/hermesd/hermesd/pkg/internal/store"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
	"github.com/hermesd/hermesd/pkg/internal/version"
)

const pageSize = 200

// exporter is one export. It holds no transaction: each session is taken as it stands when its turn comes.
type exporter struct {
	ctx     context.Context
	db      *store.Store
	owner   string
	out     *archive.Writer
	tallies tallies
}

// Export writes an owner's archive, and returns what it holds.
func (s *Service) Export(ctx context.Context, owner string, out io.Writer) ([]*pb.Tally, error) {
	writer, err := archive.NewWriter(out, archive.Header{User: owner, Program: "hermesd " + version.String(), Time: time.Now().UTC().Truncate(time.Second)})
	if err != nil {
		return nil, err
	}
	e := &exporter{ctx: ctx, db: s.Store, owner: owner, out: writer}
	for _, part := range []func() error{e.memories, e.skills, e.jobs, e.sessions, writer.Close} {
		if err := part(); err != nil {
			return nil, err
		}
	}
	return e.tallies, nil
}

func (e *exporter) write(kind string, r archive.Record) error {
	e.tallies.of(kind).Carried++
	return e.out.Write(r)
}

func timeOf(t *timestamppb.Timestamp) time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.AsTime().Truncate(time.Microsecond) // all that an import can keep
}

// eachOf calls each for the items of every page.
func eachOf[T any](list func(store.Page) ([]T, int64, error), each func(T) error) error {
	for page := (store.Page{Size: pageSize}); ; {
		items, next, err := list(page)
		for n := 0; err == nil && n < len(items); n++ {
			err = each(items[n])
		}
		if page.Cursor = next; next == 0 || err != nil {
			return err
		}
	}
}

func (e *exporter) memories() error {
	scopes, err := e.db.MemoryScopes(e.ctx, e.owner)
	if err != nil {
		return err
	}
	for _, scope := range scopes {
		held, err := e.db.Memory(e.ctx, scope, "")
		if err != nil {
			return err
		}
		for _, entry := range held.Entries {
			if err := e.write(kindMemories, archive.Record{Memory: &archive.Memory{
				Target: transcript.Word(scope.Target), Workspace: scope.Workspace, Text: entry.GetContent(),
				Source: transcript.Word(entry.GetSource()), Session: entry.GetSessionId(), Time: timeOf(entry.GetUpdateTime()),
			}}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *exporter) skills() error {
	skills, err := e.db.Skills(e.ctx, e.owner)
	for n := 0; err == nil && n < len(skills); n++ {
		if skills[n].Owner == e.owner {
			err = e.skill(skills[n].Name)
		}
	}
	return err
}

func (e *exporter) skill(name string) error {
	k, err := e.db.Skill(e.ctx, e.owner, name)
	if err != nil {
		return err
	}
	s := &archive.Skill{Name: name, Active: k.Active, Proposed: k.Proposed, Pinned: k.Pinned, Archived: k.Archived, Uses: int32(k.Uses)}
	if k.UsedAt != nil {
		s.LastUse = k.UsedAt.UTC()
	}
	for _, v := range k.Versions {
		text, _, err := e.db.SkillText(e.ctx, e.owner, name, v.GetVersion())
		if err != nil {
			return err
		}
		s.Versions = append(s.Versions, archive.SkillVersion{
			Action: v.GetAction(), Base: v.GetBase(), Text: text, Session: v.GetSessionId(), Time: timeOf(v.GetCreateTime()),
		})
	}
	return e.write(kindSkills, archive.Record{Skill: s})
}

func (e *exporter) jobs() error {
	list := func(page store.Page) ([]*store.Job, int64, error) { return e.db.EveryJob(e.ctx, e.owner, page) }
	return eachOf(list, func(job *store.Job) error {
		if err := e.write(kindJobs, archive.Record{Job: jobRecord(job)}); err != nil {
			return err
		}
		runs := func(page store.Page) ([]*pb.Run, int64, error) {
			return e.db.Runs(e.ctx, e.owner, job.GetId(), false, page)
		}
		return eachOf(runs, func(run *pb.Run) error {
			if !runIsOver(run.GetStatus()) {
				return nil
			}
			return e.write(kindRuns, archive.Record{Run: runRecord(run)})
		})
	})
}

func (e *exporter) sessions() error {
	list := func(page store.Page) ([]*pb.Session, int64, error) { return e.db.EverySession(e.ctx, e.owner, page) }
	return eachOf(list, func(session *pb.Session) error {
		err := (&sessionExporter{exporter: e, session: session}).run()
		if errors.Is(err, store.ErrNoSession) || errors.Is(err, store.ErrNoSegment) {
			return nil // it has just been deleted
		}
		return err
	})
}
