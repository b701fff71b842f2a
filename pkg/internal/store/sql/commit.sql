-- name: fence
-- The first statement of every commit. last_seq makes a repeat of a commit that did land fail too.
-- The lease is renewed for a little more than its term, so that most commits change no indexed column and write to no index.
WITH moved AS (
    UPDATE sessions
    SET last_seq = @last_seq, segment_id = nullif(@segment, ''), message_count = @message_count,
        context_tokens = @context_tokens, compress_at = @compress_at, unreviewed = @unreviewed,
        updated_at = now(),
        claimable_at = CASE WHEN claimable_at >= now() + @lease::interval THEN claimable_at ELSE now() + @lease::interval * 1.05 END
    WHERE id = @session AND epoch = @epoch AND holder IS NOT NULL AND last_seq = @from_seq
    RETURNING 1
)
SELECT demand(false, 'fenced') WHERE NOT EXISTS (SELECT FROM moved);

-- name: has_landed
SELECT EXISTS (SELECT FROM sessions WHERE id = @session AND epoch = @epoch AND holder IS NOT NULL AND last_seq = @last_seq);

-- name: add_events
-- The subquery hides the array's length. If Postgres saw that, it would plan the statement anew for each commit.
INSERT INTO events (session_id, seq, owner, body)
SELECT @session, @from_seq::bigint + n, @owner, body FROM unnest((SELECT @bodies::bytea[])) WITH ORDINALITY AS e (body, n);

-- name: add_segment
INSERT INTO segments (id, session_id, owner, parent_id, cause, prompt, tokens_before, tokens_after, inherited_messages)
VALUES (@segment, @session, @owner, nullif(@parent, ''), @cause, @prompt, @tokens_before, @tokens_after, @inherited);

-- name: add_messages
INSERT INTO messages (segment_id, position, owner, body)
SELECT @segment, @from::integer + n - 1, @owner, body FROM unnest((SELECT @bodies::bytea[])) WITH ORDINALITY AS m (body, n);

-- name: add_output
-- A result that was shortened and is now stubbed already has its whole text here.
INSERT INTO outputs (session_id, id, owner, text) VALUES (@session, @id, @owner, @text) ON CONFLICT DO NOTHING;

-- name: put_memo
INSERT INTO memos (session_id, key, owner, value) VALUES (@session, @key, @owner, @value)
ON CONFLICT (session_id, key) DO UPDATE SET value = excluded.value;

-- name: take_mail
DELETE FROM inbox WHERE id = ANY (@ids);

-- name: start_turn
UPDATE turns SET status = 'running', start_seq = @seq, start_segment = @segment, start_messages = @messages, max_iterations = @max_iterations
WHERE id = @turn;

-- name: steer_turn
UPDATE turns SET status = 'steered', steered_turn_id = @turn WHERE id = @steering;

-- name: pause_turn
UPDATE turns SET paused = @paused WHERE id = @turn;

-- name: advance_turn
UPDATE turns SET iterations = iterations + @replies, run_time = run_time + @elapsed::interval WHERE id = @turn;

-- name: end_turn
UPDATE turns SET status = @status, paused = false, reply = @reply, error = @error, ended_at = now() WHERE id = @turn;

-- name: note_denial
UPDATE turns SET denial = @denial WHERE id = @turn AND denial = '';

-- name: add_approval
WITH added AS (
    INSERT INTO approvals (id, session_id, owner, turn_id, body, expires_at)
    VALUES (@approval, @session, @owner, coalesce((SELECT root_turn_id FROM turns WHERE id = @turn), @turn), @body, now() + @timeout::interval) RETURNING expires_at
)
INSERT INTO inbox (session_id, owner, kind, turn_id, awaited_id, body, due_at)
SELECT @session, @owner, 'answer', @turn, @approval, @expiry, expires_at FROM added;

-- name: close_approval
WITH closed AS (UPDATE approvals SET closed = true WHERE id = @approval)
DELETE FROM inbox WHERE session_id = @session AND awaited_id = @approval;

-- name: start_segment
UPDATE segments SET start_seq = @seq WHERE id = @segment;

-- name: add_plan
INSERT INTO plans (session_id, seq, owner, call_id, body) VALUES (@session, @seq, @owner, @call, @plan);

-- name: add_process
INSERT INTO processes (session_id, id, owner, command) VALUES (@session, @id, @owner, @command);

-- name: end_process
DELETE FROM processes WHERE session_id = @session AND id = @id;

-- name: prefer_lz4
-- Postgres compresses each body of over 2 kB as it is committed, and its own method is several times slower.
SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals);
