package wire

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/transcript"
)

// Layout is what every request of a conversation has in common.
type Layout struct {
	// Fields are objects whose fields go into each body.
	Fields []any
	// List names the array of messages, and Lead is what precedes them in it.
	List string
	Lead []any
	// Marker, if not nil, is the cache_control to put on the last block of certain messages.
	Marker any
	// CallID matches the call ids that the API takes.
	CallID *regexp.Regexp
}

// history keeps the encoding of the messages that were sent last.
type history struct {
	api    API
	issuer string

	// head runs from the fixed fields into the open list.
	head, marker []byte
	callID       *regexp.Regexp

	// settings are the fields for an output cap, which seldom changes.
	settings  []byte
	maxTokens int

	entries []entry
	// ids maps our call ids to those on the wire, and taken is the set of the latter.
	ids   map[string]string
	taken map[string]bool
}

type entry struct {
	message *pb.Message
	// data is the message's entries in the list, each after a comma. It is empty if there are none.
	data []byte
	// mark is where in data a cache marker goes, or 0 if it takes none.
	mark int
}

// pieces are a request's body. They are never changed, so that a step does not copy the history, and
// the transport may go on reading them after the response has come.
type pieces [][]byte

func (p pieces) open() io.ReadCloser {
	return io.NopCloser(new(net.Buffers(slices.Clone(p)))) // reading uses the list up
}

func (p pieces) size() (bytes int64) {
	for _, piece := range p {
		bytes += int64(len(piece))
	}
	return bytes
}

// body returns the request for messages, encoding only those that the last request did not begin with.
func (h *history) body(messages []*pb.Message, maxTokens int) (pieces, error) {
	if err := h.follow(messages); err != nil {
		return nil, err
	}
	if h.settings == nil || h.maxTokens != maxTokens {
		settings, err := fields(h.api.Settings(maxTokens))
		if err != nil {
			return nil, err
		}
		h.settings, h.maxTokens = append([]byte("{"), settings...), maxTokens
	}
	body := append(make(pieces, 0, len(h.entries)+7), h.settings, h.head)
	previous, last := h.breakpoints()
	first := bytes.HasSuffix(h.head, []byte("["))
	for i, e := range h.entries {
		if len(e.data) == 0 {
			continue
		}
		from := 0
		if first {
			from, first = len(","), false
		}
		if i == previous || i == last {
			body, from = append(body, e.data[from:e.mark], h.marker), e.mark
		}
		body = append(body, e.data[from:])
	}
	return append(body, []byte("]}")), nil
}

// breakpoints returns the entries to mark, or -1. One ends this request. The other ended the request
// before, which is where the cache was written: a provider looks back only 20 blocks for it, and a step
// can add more. It is found from the last reply, not remembered, so that a restart changes nothing.
func (h *history) breakpoints() (previous, last int) {
	reply := len(h.entries) - 1
	for reply >= 0 && h.entries[reply].message.GetRole() != pb.Role_ROLE_ASSISTANT {
		reply--
	}
	return h.markable(reply - 1), h.markable(len(h.entries) - 1)
}

// markable returns the nearest entry at or before i that takes a marker, or -1.
func (h *history) markable(i int) int {
	if h.marker == nil {
		return -1
	}
	for i >= 0 && h.entries[i].mark == 0 {
		i--
	}
	return max(i, -1)
}

func (h *history) prepare() error {
	if h.head != nil {
		return nil
	}
	layout := h.api.Layout()
	fixed, err := fields(layout.Fields)
	if err != nil {
		return err
	}
	lead, err := marshal(layout.Lead)
	if err != nil {
		return err
	}
	if layout.Marker != nil {
		marker, err := json.Marshal(layout.Marker)
		if err != nil {
			return err
		}
		h.marker = fmt.Appendf(nil, `,"cache_control":%s`, marker)
	}
	h.head = fmt.Appendf(fixed, `%q:[%s`, layout.List, bytes.Join(lead, []byte(",")))
	h.callID, h.ids, h.taken = layout.CallID, map[string]string{}, map[string]bool{}
	return nil
}

// follow makes the entries those of messages. Stored messages never change, so pointers are compared.
func (h *history) follow(messages []*pb.Message) error {
	if err := h.prepare(); err != nil {
		return err
	}
	same := 0
	for same < min(len(messages), len(h.entries)) && h.entries[same].message == messages[same] {
		same++
	}
	h.truncate(same)
	for _, m := range messages[same:] {
		if err := h.add(m); err != nil {
			h.truncate(same)
			return err
		}
	}
	return nil
}

func (h *history) truncate(length int) {
	for _, e := range h.entries[length:] {
		for _, call := range transcript.Calls(e.message) {
			delete(h.taken, h.ids[call.GetId()])
			delete(h.ids, call.GetId())
		}
	}
	h.entries = slices.Delete(h.entries, length, len(h.entries))
}

func (h *history) add(m *pb.Message) error {
	h.entries = append(h.entries, entry{message: m})
	for _, call := range transcript.Calls(m) {
		id := h.wireID(call, m.GetIssuer() == h.issuer)
		h.ids[call.GetId()], h.taken[id] = id, true
	}
	items, err := marshal(h.api.Encode(m, h.ids))
	if err != nil || len(items) == 0 {
		return err
	}
	e := &h.entries[len(h.entries)-1]
	e.data = bytes.Join(append([][]byte{nil}, items...), []byte(","))
	if last := items[len(items)-1]; h.marker != nil && m.GetRole() != pb.Role_ROLE_ASSISTANT {
		if end := lastBlockEnd(last); end > 0 {
			e.mark = len(e.data) - len(last) + end
		}
	}
	return nil
}

// wireID gives a provider its own id back, since some read meaning into it, unless the id is
// malformed or already in the request. It depends only on the messages before the call.
func (h *history) wireID(call *pb.ToolCall, own bool) string {
	id := call.GetId()
	if own && h.usable(call.GetProviderId()) {
		id = call.GetProviderId()
	}
	for !h.usable(id) {
		id = fmt.Sprintf("call_%.10x", sha256.Sum256([]byte(id)))
	}
	return id
}

func (h *history) usable(id string) bool {
	return h.callID.MatchString(id) && !h.taken[id]
}

// lastBlockEnd returns the position of the brace that closes a message's last content block, or 0.
func lastBlockEnd(message []byte) int {
	content := gjson.GetBytes(message, "content")
	if !content.IsArray() || content.Raw == "[]" {
		return 0
	}
	return content.Index + len(content.Raw) - len("}]")
}

// marshal returns the compact JSON of each value.
func marshal(values []any) ([][]byte, error) {
	encoded := make([][]byte, len(values))
	for i, value := range values {
		var err error
		if encoded[i], err = json.Marshal(value); err != nil {
			return nil, err
		}
	}
	return encoded, nil
}

// fields returns the fields of objects, each followed by a comma.
func fields(objects []any) ([]byte, error) {
	encoded, err := marshal(objects)
	var all []byte
	for _, object := range encoded {
		if inside := object[1 : len(object)-1]; len(inside) > 0 {
			all = append(append(all, inside...), ',')
		}
	}
	return all, err
}
