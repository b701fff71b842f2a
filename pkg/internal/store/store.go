// Package store is all of hermesd's SQL. The statements are in sql/, by name.
//
// Statements that belong together go out as one batch, which Postgres runs as one transaction
// in one round trip. So a transaction never waits for this process to make up its mind.
package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Operator is the user that every node's own token stands for.
const Operator = "operator"

const (
	workConns       = 16
	maxCommits      = 8
	leaseConns      = 2
	backgroundConns = 4
	connectTimeout  = 5 * time.Second
)

// Store is one node's way to the database.
type Store struct {
	work *pgxpool.Pool
	// leases is apart from work so that a busy node never queues its renewals behind its commits.
	leases *pgxpool.Pool
	// background is for the scheduler and deliveries, which must keep time however busy the sessions are.
	background *pgxpool.Pool
	// committing has a token for each commit under way. More at once were measured to slow each other
	// down, and the connections left over keep the API, and so interrupts, from queueing behind steps.
	committing chan struct{}
	sql        map[string]statement
	node       string
}

// Open connects as the given node and brings the schema up to date.
// The connections are named after the node, which is how peers find them if it freezes.
func Open(ctx context.Context, url, node string) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("persistence.database_url is not a Postgres URL: %w", err)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	// The fence and the inbox rely on each statement seeing what committed before it began.
	config.ConnConfig.RuntimeParams["default_transaction_isolation"] = "read committed"
	if err := migrate(ctx, config); err != nil {
		return nil, err
	}
	config.ConnConfig.RuntimeParams["application_name"] = "hermesd " + node
	s := &Store{sql: compile(statements()), node: node, committing: make(chan struct{}, maxCommits)}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, s.sql["prefer_lz4"].sql)
		return err
	}
	for pool, size := range map[**pgxpool.Pool]int32{&s.work: workConns, &s.leases: leaseConns, &s.background: backgroundConns} {
		config.MaxConns = size
		// A pool connects only when it is used, so one that is left behind here holds no connection.
		if *pool, err = pgxpool.NewWithConfig(ctx, config.Copy()); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Close ends all connections.
func (s *Store) Close() {
	s.work.Close()
	s.leases.Close()
	s.background.Close()
}

// Background returns the connections that River may use.
func (s *Store) Background() *pgxpool.Pool { return s.background }

// Node returns the id of the node that this is the store of.
func (s *Store) Node() string { return s.node }

// Crowded reports whether steps are queueing to commit, which is a sign for other work to stand back.
func (s *Store) Crowded() bool { return len(s.committing) == cap(s.committing) }

// Describe says which database this is, without credentials.
func (s *Store) Describe() string {
	config := s.work.Config().ConnConfig
	return fmt.Sprintf("%s at %s:%d", config.Database, config.Host, config.Port)
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return s.leases.Ping(ctx)
}

type args = pgx.NamedArgs

// batch is one transaction in the making.
type batch struct {
	pgx.Batch
	store *Store
	err   error // the first failure to encode an argument
	// meanwhile, if set, is called between sending the batch and reading its results.
	meanwhile func()
}

func (s *Store) batch() *batch { return &batch{store: s} }

func (b *batch) add(name string, a args) *pgx.QueuedQuery {
	statement := b.store.sql[name]
	return b.Queue(statement.sql, statement.values(a)...)
}

// each adds a statement and calls scan for each row that it returns.
func (b *batch) each(name string, a args, scan func(pgx.Rows) error) *batch {
	b.add(name, a).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			if err := scan(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
	return b
}

// one adds a statement and scans its one row. With no row, the batch fails with missing.
func (b *batch) one(name string, a args, missing error, into ...any) *batch {
	b.add(name, a).QueryRow(func(row pgx.Row) error {
		err := row.Scan(into...)
		if errors.Is(err, pgx.ErrNoRows) {
			return missing
		}
		return err
	})
	return b
}

// change adds a statement. If it touches no row, the batch fails with missing, which may be nil.
func (b *batch) change(name string, a args, missing error) *batch {
	b.add(name, a).Query(func(rows pgx.Rows) error {
		rows.Close()
		if rows.Err() == nil && rows.CommandTag().RowsAffected() == 0 {
			return missing
		}
		return rows.Err()
	})
	return b
}

func (b *batch) send(ctx context.Context) error { return b.sendOn(ctx, b.store.work) }

func (b *batch) sendOn(ctx context.Context, pool *pgxpool.Pool) error {
	if b.err != nil {
		return b.err
	}
	err := explain(b.collect(pool.SendBatch(ctx, &b.Batch)))
	if errors.Is(err, ErrUnavailable) && ctx.Err() == nil {
		pool.Reset() // whatever ended this connection has most likely ended the others
	}
	return err
}

// collect gives the connection back even if meanwhile panics.
func (b *batch) collect(results pgx.BatchResults) (err error) {
	defer func() { err = results.Close() }()
	if b.meanwhile != nil {
		b.meanwhile()
	}
	return nil
}

// sendThen calls then in the batch's transaction, once the batch has succeeded. It is for queueing deliveries, which River has a part in.
func (b *batch) sendThen(ctx context.Context, then func(pgx.Tx) error) error {
	return explain(pgx.BeginFunc(ctx, b.store.work, func(tx pgx.Tx) error {
		if err := tx.SendBatch(ctx, &b.Batch).Close(); err != nil {
			return err
		}
		return then(tx)
	}))
}
