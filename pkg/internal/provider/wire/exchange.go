package wire

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hermesd/hermesd/pkg/internal/provider"
)

const (
	// As many as the sessions that a node runs at once, so that no step has to wait for a handshake.
	idleConnections = 2000
	// How long to wait for the end of a body after its last event, for the sake of the connection.
	drainTime = 250 * time.Millisecond
	// Enough of a 200 to recognise an error or a web page that came in place of a stream.
	headBytes = 4 << 10
	// A connection that breaks later than this was not closed already: the model may have been at work.
	staleTime = 5 * time.Second
)

// client is shared by all conversations, and never changed.
var client = &http.Client{
	Transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 30 * time.Second}).DialContext,
		TLSHandshakeTimeout: 30 * time.Second,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     90 * time.Second,
		// Without pings, every retry would go down the same dead HTTP/2 connection.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
	},
	// A redirect would take the key and the conversation to an address that nobody configured.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

var errStatus = errors.New("the provider answered with an error")

// exchange is one request and its response. It stands between an SDK and the network, so that it
// sees what the SDKs hide: the bytes of pings, and error bodies that are not in their own format.
type exchange struct {
	root    *url.URL
	purpose string
	payload pieces
	dog     *watchdog

	status int
	header http.Header
	// head is the start of the body.
	head []byte
	body io.ReadCloser
}

// baseURL is the root without the credentials and query that the SDKs would refuse or drop. Do puts them back.
func (x *exchange) baseURL() string {
	return (&url.URL{Scheme: x.root.Scheme, Host: x.root.Host, Path: x.root.Path}).String()
}

func (x *exchange) Do(request *http.Request) (*http.Response, error) {
	request.URL.User, request.URL.RawQuery = x.root.User, x.root.RawQuery
	for name := range request.Header {
		if strings.HasPrefix(name, "X-Stainless-") { // the SDKs' report on this machine
			delete(request.Header, name)
		}
	}
	request.Header.Set("User-Agent", "hermesd")
	request.Header.Set("X-Hermes-Purpose", x.purpose)
	request.Body, request.ContentLength = x.payload.open(), x.payload.size()
	request.GetBody = func() (io.ReadCloser, error) { return x.payload.open(), nil }
	response, err := do(request)
	if err != nil {
		return nil, err
	}
	x.status, x.header, x.body = response.StatusCode, response.Header, response.Body
	if x.status >= http.StatusMultipleChoices {
		x.dog.sawContent()
		// The status still says something if the body breaks off.
		_, _ = io.CopyN(io.Discard, x, provider.MaxErrorBytes)
		return nil, errStatus
	}
	// The SDKs drop a last event that no blank line follows.
	response.Body = io.NopCloser(io.MultiReader(x, strings.NewReader("\n\n")))
	return response, nil
}

// do sends a request, and once more if the kept connection that it took proves to be closed. llama.cpp
// announces keep-alive and then closes after every stream, just as a quick next step is being sent.
func do(request *http.Request) (*http.Response, error) {
	var reused atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) { reused.Store(info.Reused) }}
	began := time.Now()
	response, err := client.Do(request.WithContext(httptrace.WithClientTrace(request.Context(), trace)))
	if err == nil || !reused.Load() || time.Since(began) > staleTime {
		return response, err
	}
	again := request.Clone(request.Context())
	if again.Body, err = request.GetBody(); err != nil {
		return nil, err
	}
	return client.Do(again)
}

func (x *exchange) Read(p []byte) (int, error) {
	n, err := x.dog.await(func() (int, error) { return x.body.Read(p) })
	limit := headBytes
	if x.status >= http.StatusMultipleChoices {
		limit = provider.MaxErrorBytes
	}
	x.head = append(x.head, p[:min(n, limit-len(x.head))]...)
	return n, err
}

// isDocument reports whether the body is JSON or a web page, whatever it is labelled.
func (x *exchange) isDocument() bool {
	head := bytes.TrimSpace(x.head)
	return len(head) > 0 && strings.ContainsRune("{[<", rune(head[0]))
}

// close reads the body to its end, since the connection is used again only then.
func (x *exchange) close() {
	if x.body == nil {
		return
	}
	giveUp := time.AfterFunc(drainTime, func() { x.dog.cancel(nil) })
	defer giveUp.Stop()
	_, _ = io.Copy(io.Discard, x.body)
	_ = x.body.Close()
}
