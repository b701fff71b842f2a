-- +goose Up

-- Columns named body and prompt hold protos of package hermes.v1.
-- They are bytea because text and jsonb refuse NUL, and jsonb reorders keys.

-- demand aborts the transaction unless ok. With it, a check and the writes that depend on it
-- can be sent together, in one round trip.
-- +goose StatementBegin
CREATE FUNCTION demand(ok boolean, refusal text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF ok IS NOT TRUE THEN
        RAISE EXCEPTION USING MESSAGE = refusal, ERRCODE = 'HD001';
    END IF;
    RETURN true;
END $$;
-- +goose StatementEnd

CREATE TABLE users (
    id         text PRIMARY KEY,
    -- admin, member or viewer.
    role       text NOT NULL DEFAULT 'member',
    -- The folders that a member works under, as real paths.
    roots      text[] NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL DEFAULT now()
);
INSERT INTO users (id, role) VALUES ('operator', 'admin');

CREATE TABLE nodes (
    id          text PRIMARY KEY,
    place       text NOT NULL,
    pool        text NOT NULL,
    version     text NOT NULL,
    digests     jsonb NOT NULL,
    started_at  timestamptz NOT NULL DEFAULT now(),
    alive_until timestamptz NOT NULL
);

CREATE TABLE sessions (
    id             text PRIMARY KEY,
    number         bigint GENERATED ALWAYS AS IDENTITY,
    owner          text NOT NULL REFERENCES users ON DELETE CASCADE,
    workspace      text NOT NULL,
    pool           text NOT NULL,
    title          text NOT NULL DEFAULT '',
    toolsets       text[] NOT NULL,
    env            jsonb NOT NULL,
    model          text NOT NULL,
    planning       boolean NOT NULL DEFAULT false,
    -- A SetClientToolsRequest.
    client_tools   bytea,
    -- chat, cron, subagent or review. The last two have a parent; ancestors runs from the root down to it.
    kind           text NOT NULL DEFAULT 'chat',
    parent_id      text REFERENCES sessions ON DELETE CASCADE,
    ancestors      text[] NOT NULL DEFAULT '{}',
    -- Where the parent stood when it made this session.
    from_segment   text NOT NULL DEFAULT '',
    from_messages  integer NOT NULL DEFAULT 0,
    -- A session with a job is one try of a run. Its caps, unless zero, take the place of the daemon's for a turn.
    job_id         text,
    max_iterations integer NOT NULL DEFAULT 0,
    max_cost_usd   double precision NOT NULL DEFAULT 0,
    -- The rules of the calls that its job was granted.
    granted        text[] NOT NULL DEFAULT '{}',
    -- The lease. Each claim raises epoch. claimable_at is when the lease runs out; with no holder,
    -- when the inbox next needs a node; and NULL while nothing does.
    holder         text,
    epoch          bigint NOT NULL DEFAULT 0,
    claimable_at   timestamptz,
    -- The head, which only the holder writes.
    last_seq       bigint NOT NULL DEFAULT 0,
    segment_id     text,
    message_count  integer NOT NULL DEFAULT 0,
    context_tokens bigint NOT NULL DEFAULT 0,
    compress_at    bigint NOT NULL DEFAULT 0,
    unreviewed     integer NOT NULL DEFAULT 0,
    created_at     timestamptz NOT NULL DEFAULT now(),
    updated_at     timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sessions_by_owner ON sessions (owner, number);
CREATE INDEX sessions_by_workspace ON sessions (owner, workspace, number);
CREATE INDEX sessions_by_parent ON sessions (parent_id, number) WHERE parent_id IS NOT NULL;
CREATE INDEX sessions_claimable ON sessions (pool, claimable_at) WHERE claimable_at IS NOT NULL;
CREATE INDEX sessions_held ON sessions (holder) WHERE holder IS NOT NULL;

-- The four tables that every step adds to have no foreign keys: see "Cascades" below.
CREATE TABLE events (
    session_id text NOT NULL,
    seq        bigint NOT NULL,
    owner      text NOT NULL,
    body       bytea NOT NULL,
    PRIMARY KEY (session_id, seq)
);

-- Everyone but the holder speaks to a session through its inbox. The holder deletes a row in the
-- commit that acts on it. A row that is not yet due, such as an approval's expiry, is a timer.
-- The task of a sub-agent that waits for its place is due at infinity.
CREATE TABLE inbox (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    session_id  text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    owner       text NOT NULL,
    kind        text NOT NULL,
    turn_id     text,
    -- The approval or the parked call that it answers.
    awaited_id  text,
    body        bytea,
    due_at      timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX inbox_by_session ON inbox (session_id);

-- The update takes the session's row lock even when it changes nothing. So either a release sees the
-- new row and keeps the lease, or this sees the release and makes the session claimable.
-- +goose StatementBegin
CREATE FUNCTION make_claimable() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE sessions
    SET claimable_at = CASE WHEN holder IS NULL THEN least(claimable_at, NEW.due_at) ELSE claimable_at END
    WHERE id = NEW.session_id;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER make_claimable AFTER INSERT OR UPDATE OF due_at ON inbox FOR EACH ROW EXECUTE FUNCTION make_claimable();

CREATE TABLE segments (
    id                 text PRIMARY KEY,
    number             bigint GENERATED ALWAYS AS IDENTITY,
    session_id         text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    owner              text NOT NULL,
    parent_id          text REFERENCES segments ON DELETE SET NULL,
    cause              text NOT NULL,
    prompt             bytea NOT NULL,
    tokens_before      bigint NOT NULL,
    tokens_after       bigint NOT NULL,
    inherited_messages integer NOT NULL DEFAULT 0,
    -- The seq of the event that announces it, which is in the same commit.
    start_seq          bigint,
    created_at         timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX segments_by_session ON segments (session_id, number);
-- Within its session a segment has one child at most. Forks are other sessions.
CREATE UNIQUE INDEX segments_one_child ON segments (parent_id, session_id);

-- A fork has copies of the messages that it inherits, so that it outlives the session that it came from.
CREATE TABLE messages (
    segment_id text NOT NULL,
    position   integer NOT NULL,
    owner      text NOT NULL,
    body       bytea NOT NULL,
    PRIMARY KEY (segment_id, position)
);

-- A review goes when its parent does, so it reads the parent's messages in place.
CREATE VIEW segment_messages AS
SELECT segment_id, position, owner, body FROM messages
UNION ALL
SELECT g.id, m.position, m.owner, m.body
FROM segments g JOIN messages m ON m.segment_id = g.parent_id AND m.position < g.inherited_messages WHERE g.cause = 'review';

CREATE TABLE checkpoints (
    session_id    text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name          text NOT NULL,
    owner         text NOT NULL,
    segment_id    text NOT NULL REFERENCES segments ON DELETE CASCADE,
    message_count integer NOT NULL,
    created_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (session_id, name)
);
CREATE INDEX checkpoints_by_segment ON checkpoints (segment_id);

-- Every version of a session's plan, so that a fork gets the one of its point. The newest stands.
-- seq is that of the call's result. Versions that a fork inherited count up to 0.
CREATE TABLE plans (
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seq        bigint NOT NULL,
    owner      text NOT NULL,
    call_id    text NOT NULL,
    body       bytea NOT NULL,
    PRIMARY KEY (session_id, seq)
);

CREATE TABLE turns (
    id              text PRIMARY KEY,
    number          bigint GENERATED ALWAYS AS IDENTITY,
    session_id      text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    owner           text NOT NULL,
    request_id      text,
    task_id         text NOT NULL,
    -- The start of the message, by which similar turns are found.
    request         text NOT NULL,
    -- queued, running, steered, or how it ended.
    status          text NOT NULL DEFAULT 'queued',
    steered_turn_id text,
    -- The turn that started this one, as a sub-agent's task or a review, and the one at the top, which pays for it.
    parent_turn_id  text,
    root_turn_id    text,
    paused          boolean NOT NULL DEFAULT false,
    stopping        boolean NOT NULL DEFAULT false,
    after_seq       bigint NOT NULL,
    start_seq       bigint,
    -- Where its session stood before it, for an undo to go back to.
    start_segment   text NOT NULL DEFAULT '',
    start_messages  integer NOT NULL DEFAULT 0,
    undone          boolean NOT NULL DEFAULT false,
    iterations      integer NOT NULL DEFAULT 0,
    -- Time spent working, as opposed to queued, paused or waiting for a person.
    run_time        interval NOT NULL DEFAULT '0',
    reply           text NOT NULL DEFAULT '',
    error           text NOT NULL DEFAULT '',
    -- The first call that was denied, if one was.
    denial          text NOT NULL DEFAULT '',
    created_at      timestamptz NOT NULL DEFAULT now(),
    ended_at        timestamptz,
    UNIQUE (session_id, request_id)
);
CREATE INDEX turns_by_session ON turns (session_id, number);
CREATE INDEX turns_by_owner ON turns (owner, ended_at);
CREATE INDEX turns_by_task ON turns (owner, task_id, number);
CREATE INDEX turns_by_request ON turns (owner, request_id, number) WHERE request_id IS NOT NULL;
CREATE INDEX turns_in_order ON turns (owner, number);
CREATE INDEX turns_by_parent ON turns (parent_turn_id) WHERE parent_turn_id IS NOT NULL;
CREATE INDEX turns_unfinished ON turns (session_id, number) WHERE status IN ('queued', 'running');

CREATE TABLE task_counters (
    owner  text NOT NULL REFERENCES users ON DELETE CASCADE,
    prefix text NOT NULL,
    last   bigint NOT NULL,
    PRIMARY KEY (owner, prefix)
);

-- The first answer sets decision. The holder sets closed, in the commit that acts on the answer.
CREATE TABLE approvals (
    id         text PRIMARY KEY,
    number     bigint GENERATED ALWAYS AS IDENTITY,
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    owner      text NOT NULL,
    -- The turn that the user sees waiting, which for a sub-agent is the root's.
    turn_id    text NOT NULL,
    body       bytea NOT NULL,
    expires_at timestamptz NOT NULL,
    decision   text,
    closed     boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX approvals_by_session ON approvals (session_id);
CREATE INDEX approvals_waiting ON approvals (turn_id) WHERE decision IS NULL AND NOT closed;

-- Questions and calls to client tools. The first answer sets answer, to its digest. The holder sets closed with the result.
CREATE TABLE parked_calls (
    id         text PRIMARY KEY,
    number     bigint GENERATED ALWAYS AS IDENTITY,
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    owner      text NOT NULL,
    turn_id    text NOT NULL,
    body       bytea NOT NULL,
    expires_at timestamptz NOT NULL,
    answer     bytea,
    closed     boolean NOT NULL DEFAULT false
);
CREATE INDEX parked_calls_by_session ON parked_calls (session_id);
CREATE INDEX parked_calls_waiting ON parked_calls (turn_id) WHERE answer IS NULL AND NOT closed;

CREATE TABLE grants (
    id         text PRIMARY KEY,
    owner      text NOT NULL REFERENCES users ON DELETE CASCADE,
    workspace  text NOT NULL,
    session_id text REFERENCES sessions ON DELETE CASCADE,
    rule       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX grants_by_workspace ON grants (owner, workspace);
CREATE INDEX grants_by_session ON grants (session_id) WHERE session_id IS NOT NULL;

-- The whole text of shortened results, by call id, and of ended processes, by process id.
CREATE TABLE outputs (
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    id         text NOT NULL,
    owner      text NOT NULL,
    text       text NOT NULL,
    PRIMARY KEY (session_id, id)
);

-- What features remember of a session, such as the files that it has read. A key is a digest.
CREATE TABLE memos (
    session_id text NOT NULL,
    key        text NOT NULL,
    owner      text NOT NULL,
    value      bytea NOT NULL,
    PRIMARY KEY (session_id, key)
);

-- Background processes that are alive. Any that a new holder finds here died with the old one.
CREATE TABLE processes (
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    id         text NOT NULL,
    owner      text NOT NULL,
    command    text NOT NULL,
    PRIMARY KEY (session_id, id)
);

-- What a user's sessions may reach. Another's root is not hidden from a member who has it too, or a folder in it.
CREATE VIEW user_rights AS
SELECT u.id AS owner, u.role <> 'admin' AS member, u.roots,
       array(SELECT DISTINCT root FROM users other, unnest(other.roots) root
             WHERE u.role <> 'admin' AND other.id <> u.id
               AND NOT EXISTS (SELECT FROM unnest(u.roots) own WHERE starts_with(own || '/', root || '/')) ORDER BY root) AS hidden
FROM users u;

-- The ledger. A row is written before its request is sent, charged with the most that it could
-- use, and settled on the reported usage; so a call lost in a crash keeps its reservation.
-- Rows hold no content, and outlive their session so that deleting one refunds nothing.
CREATE TABLE model_calls (
    id                 text PRIMARY KEY,
    number             bigint GENERATED ALWAYS AS IDENTITY,
    owner              text NOT NULL,
    session_id         text,
    -- The lease that it was made under. While that stands, a call that is not settled is in flight.
    epoch              bigint NOT NULL,
    -- The turn that pays, which for a sub-agent or a review is the root's.
    turn_id            text NOT NULL,
    purpose            text NOT NULL,
    model              text NOT NULL,
    -- What was sent, for the prefix guard.
    issuer             text NOT NULL,
    segment_id         text NOT NULL,
    message_count      integer NOT NULL,
    digest             bigint NOT NULL,
    charged_tokens     bigint NOT NULL,
    charged_usd        double precision NOT NULL,
    settled            boolean NOT NULL DEFAULT false,
    input_tokens       bigint NOT NULL DEFAULT 0,
    output_tokens      bigint NOT NULL DEFAULT 0,
    cache_read_tokens  bigint NOT NULL DEFAULT 0,
    cache_write_tokens bigint NOT NULL DEFAULT 0,
    cost_usd           double precision NOT NULL DEFAULT 0,
    saved_usd          double precision NOT NULL DEFAULT 0,
    created_at         timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX model_calls_by_turn ON model_calls (turn_id);
CREATE INDEX model_calls_by_session ON model_calls (session_id, number);
CREATE INDEX model_calls_by_owner ON model_calls (owner, created_at);

-- Cascades. A foreign key costs a query and a row lock for each row added, and all of a user's steps would lock the
-- one row of the user. The checks are not needed: whoever adds to these tables has made the session or holds its lock,
-- so a deletion waits for them, and these statements then see what they added.
-- +goose StatementBegin
CREATE FUNCTION follow_deletion() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    CASE TG_TABLE_NAME
    WHEN 'users' THEN
        DELETE FROM model_calls WHERE owner = OLD.id;
    WHEN 'sessions' THEN
        DELETE FROM events WHERE session_id = OLD.id;
        DELETE FROM memos WHERE session_id = OLD.id;
        UPDATE model_calls SET session_id = NULL WHERE session_id = OLD.id;
    WHEN 'segments' THEN
        DELETE FROM messages WHERE segment_id = OLD.id;
    END CASE;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER follow_deletion AFTER DELETE ON users FOR EACH ROW EXECUTE FUNCTION follow_deletion();
CREATE TRIGGER follow_deletion AFTER DELETE ON sessions FOR EACH ROW EXECUTE FUNCTION follow_deletion();
CREATE TRIGGER follow_deletion AFTER DELETE ON segments FOR EACH ROW EXECUTE FUNCTION follow_deletion();

-- Provider keys that are cooling down. key_id is a digest: keys themselves are never stored.
CREATE TABLE resting_keys (
    key_id  text PRIMARY KEY,
    until   timestamptz NOT NULL,
    failure bytea NOT NULL
);

-- A model call as reports see it: a charge that was never settled is a reservation.
CREATE VIEW call_views AS
SELECT *, to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS day, (NOT settled)::integer AS unsettled_calls,
       CASE WHEN settled THEN 0 ELSE charged_tokens END AS reserved_tokens,
       CASE WHEN settled THEN 0 ELSE charged_usd END AS reserved_usd
FROM model_calls;

-- A turn as clients see it. A message that steered another turn shows that turn's progress.
-- A root's usage includes that of its sub-agents, and not that of the review which comes after its end.
CREATE VIEW turn_views AS
SELECT asked.id, asked.number, asked.session_id, asked.owner, asked.request_id,
       coalesce(asked.steered_turn_id, '') AS steered_turn_id, asked.after_seq, asked.created_at,
       CASE WHEN t.status = 'running' AND (t.paused OR EXISTS (
                SELECT FROM approvals a WHERE a.turn_id = coalesce(t.root_turn_id, t.id) AND a.decision IS NULL AND NOT a.closed
                                          AND (t.root_turn_id IS NULL OR a.session_id = t.session_id)) OR EXISTS (
                SELECT FROM parked_calls p WHERE p.turn_id = t.id AND p.answer IS NULL AND NOT p.closed))
            THEN 'waiting' ELSE t.status END AS status,
       t.task_id, t.paused, t.iterations, t.reply, t.error, t.ended_at, used.*
FROM turns asked
JOIN turns t ON t.id = coalesce(asked.steered_turn_id, asked.id)
LEFT JOIN LATERAL (
    SELECT coalesce(sum(input_tokens), 0)::bigint AS input_tokens,
           coalesce(sum(output_tokens), 0)::bigint AS output_tokens,
           coalesce(sum(cache_read_tokens), 0)::bigint AS cache_read_tokens,
           coalesce(sum(cache_write_tokens), 0)::bigint AS cache_write_tokens,
           coalesce(sum(cost_usd), 0) AS cost_usd,
           coalesce(sum(saved_usd), 0) AS saved_usd
    FROM model_calls c WHERE turn_id = coalesce(t.root_turn_id, t.id)
      AND (c.session_id = t.session_id OR t.root_turn_id IS NULL AND purpose <> 'review')
) used ON true;

-- A session as clients see it, with the turn under way or next in line, else the last one.
CREATE VIEW session_views AS
SELECT s.id, s.number, s.owner, s.workspace, s.title, s.toolsets, s.model, s.pool,
       coalesce(s.segment_id, '') AS segment_id, s.last_seq,
       coalesce(t.id, '') AS turn_id, coalesce(t.status, '') AS turn_status,
       coalesce(s.holder, '') AS node_id, s.created_at, s.updated_at, coalesce(s.job_id, '') AS job_id,
       s.kind, coalesce(s.parent_id, '') AS parent_id, s.planning
FROM sessions s
LEFT JOIN LATERAL (
    SELECT id, status FROM turn_views WHERE id = coalesce(
        (SELECT id FROM turns WHERE session_id = s.id AND status IN ('queued', 'running') ORDER BY number LIMIT 1),
        (SELECT id FROM turns WHERE session_id = s.id AND status <> 'steered' ORDER BY number DESC LIMIT 1))
    LIMIT 1
) t ON true;
