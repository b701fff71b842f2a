-- name: create_session
INSERT INTO sessions (id, owner, workspace, pool, toolsets, env, model)
VALUES (@session, @owner, @workspace, @pool, coalesce(@toolsets::text[], '{}'), coalesce(@env::jsonb, '{}'), @model);

-- name: get_session
SELECT * FROM session_views WHERE id = @session AND owner = @owner;

-- name: list_sessions
-- The user's own, and those shared with them.
(SELECT * FROM session_views
 WHERE owner = @owner AND number < @before AND (@workspace = '' OR workspace = @workspace) AND (@runs OR job_id = '') AND parent_id = ''
 ORDER BY number DESC LIMIT @limit)
UNION ALL
SELECT v.* FROM shares JOIN session_views v ON v.id = shares.session_id
WHERE guest = @owner AND number < @before AND (@workspace = '' OR workspace = @workspace)
ORDER BY number DESC LIMIT @limit;

-- name: update_session
UPDATE sessions
SET toolsets = CASE WHEN 'toolsets' = ANY (@fields) THEN coalesce(@toolsets::text[], '{}') ELSE toolsets END,
    env      = CASE WHEN 'env' = ANY (@fields) THEN coalesce(@env::jsonb, '{}') ELSE env END,
    model    = CASE WHEN 'model' = ANY (@fields) THEN @model ELSE model END,
    planning = CASE WHEN 'planning' = ANY (@fields) THEN @planning ELSE planning END
WHERE id = @session AND owner = @owner;

-- name: delete_session
DELETE FROM sessions WHERE id = @session AND owner = @owner;

-- name: demand_session
SELECT demand(EXISTS (SELECT FROM sessions WHERE id = @session AND owner = @owner), 'no session');

-- name: lock_session
-- Whoever writes to a session takes this lock first, so there is one order of locks and no deadlock.
SELECT demand(count(*) = 1, 'no session')
FROM (SELECT FROM sessions WHERE id = @session AND owner = @owner FOR NO KEY UPDATE) locked;

-- name: list_events
-- A page ends early once it is past @bytes, but always holds one row if there is one.
SELECT body FROM (
    SELECT seq, body, sum(length(body)) OVER (ORDER BY seq) - length(body) AS before
    FROM (SELECT seq, body FROM events WHERE session_id = @session AND seq > @after ORDER BY seq LIMIT @limit) page
) sized WHERE before < @bytes ORDER BY seq;

-- name: last_seqs
SELECT id, last_seq FROM sessions WHERE id = ANY (@sessions);

-- name: demand_segment
SELECT demand(@segment = '' OR EXISTS (SELECT FROM segments WHERE id = @segment AND session_id = @session), 'no segment');

-- name: list_messages
SELECT body, segment_id, position < last AS more FROM (
    SELECT *, sum(length(body)) OVER (ORDER BY position) - length(body) AS before, max(position) OVER () AS last
    FROM (SELECT segment_id, position, body FROM segment_messages
          WHERE segment_id = coalesce(nullif(@segment, ''), (SELECT segment_id FROM sessions WHERE id = @session))
            AND position >= @from
          ORDER BY position LIMIT @limit::integer + 1) page
) sized WHERE before < @bytes ORDER BY position LIMIT @limit::integer;

-- name: get_prompt
SELECT prompt FROM segments WHERE id = @segment;

-- name: all_messages
SELECT body FROM segment_messages WHERE segment_id = @segment ORDER BY position;

-- name: last_first_prompt
-- An imported session has none, nor has one that is yet to begin. Thousands of those may be queued, so only a few are tried.
SELECT g.prompt
FROM (SELECT id, number FROM sessions WHERE owner = @owner AND workspace = @workspace ORDER BY number DESC LIMIT 10) s,
     LATERAL (SELECT prompt FROM segments WHERE session_id = s.id AND cause = 'start' AND prompt <> '' LIMIT 1) g
ORDER BY s.number DESC LIMIT 1;

-- name: get_output
SELECT text FROM outputs WHERE session_id = @session AND id = @id;
