-- name: list_lineage
-- Up to the root, then down every branch. A fork has the owner of its parent, so the whole tree does.
WITH RECURSIVE up AS (
    SELECT id, parent_id FROM segments WHERE id = (SELECT segment_id FROM sessions WHERE id = @session)
    UNION ALL
    SELECT g.id, g.parent_id FROM segments g JOIN up ON g.id = up.parent_id
), tree AS (
    SELECT id FROM up WHERE parent_id IS NULL
    UNION ALL
    SELECT g.id FROM segments g JOIN tree ON g.parent_id = tree.id WHERE g.cause <> 'review' OR g.session_id = @session
)
SELECT id, session_id, coalesce(parent_id, ''), cause, created_at, tokens_before, tokens_after, inherited_messages,
       (SELECT coalesce(max(position) + 1, 0) FROM messages WHERE segment_id = g.id)
FROM tree JOIN segments g USING (id) ORDER BY number;

-- name: list_checkpoints
SELECT name, session_id, segment_id, message_count, created_at FROM checkpoints
WHERE segment_id = ANY (@segments) ORDER BY created_at, name;

-- name: get_checkpoint
SELECT name, session_id, segment_id, message_count, created_at FROM checkpoints WHERE session_id = @session AND name = @name;

-- name: add_checkpoint
INSERT INTO checkpoints (session_id, name, owner, segment_id, message_count)
VALUES (@session, @name, @owner, @segment, @message_count) ON CONFLICT DO NOTHING;

-- name: get_end
SELECT id, (SELECT coalesce(max(position) + 1, 0) FROM messages WHERE segment_id = g.id) FROM segments g
WHERE session_id = @session AND id = coalesce(nullif(@segment, ''), (SELECT segment_id FROM sessions WHERE id = @session));

-- name: last_count
-- The furthest size on record that is not past the point: a provider's count, or the one that a fork began with.
SELECT message_count, tokens FROM (
    SELECT message_count, input_tokens + cache_read_tokens + cache_write_tokens, number FROM model_calls
    WHERE session_id = @session AND segment_id = @segment
    UNION ALL
    SELECT inherited_messages, tokens_after, 0 FROM segments WHERE id = @segment
) counts (message_count, tokens, number)
WHERE message_count BETWEEN 1 AND @message_count AND tokens > 0 ORDER BY message_count DESC, number DESC LIMIT 1;

-- name: fork_session
INSERT INTO sessions (id, owner, workspace, pool, title, toolsets, env, model, planning, last_seq, segment_id, message_count, context_tokens, created_at)
SELECT @fork, owner, workspace, pool, title, toolsets, env, model, planning, 1, @child, @length, @tokens, @created FROM sessions WHERE id = @session;

-- name: fork_segment
INSERT INTO segments (id, session_id, owner, parent_id, cause, prompt, tokens_before, tokens_after, inherited_messages, start_seq, created_at)
SELECT @child, @fork, owner, id, 'fork', prompt, 0, @tokens, @inherited, 1, @created FROM segments WHERE id = @segment;

-- name: fork_messages
INSERT INTO messages (segment_id, position, owner, body)
SELECT @child, position, owner, body FROM segment_messages WHERE segment_id = @segment AND position < @inherited;

-- name: fork_outputs
INSERT INTO outputs (session_id, id, owner, text)
SELECT @fork, id, owner, text FROM outputs WHERE session_id = @session AND id = ANY (@mentioned);

-- name: fork_plans
-- The versions from before the segment was closed, less those of the calls that the fork leaves out.
INSERT INTO plans (session_id, seq, owner, call_id, body)
SELECT @fork, 1 - row_number() OVER (ORDER BY seq DESC), owner, call_id, body FROM plans
WHERE session_id = @session AND call_id <> ALL (coalesce(@left_out::text[], '{}'))
  AND seq <= least(@last_seq::bigint, (SELECT start_seq FROM segments WHERE parent_id = @segment AND session_id = @session));

-- name: get_last_seq
SELECT last_seq FROM sessions WHERE id = @session;
