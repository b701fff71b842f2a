// Package client is the Go client of hermesd.
//
// A [Client] holds the generated service clients, which make plain calls. On top of those,
// [Client.Run] and [Client.Watch] carry on over a restart of the daemon or a lost connection.
package client

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"

	pb "github.com/hermesd/hermesd/pkg/api/hermes/v1"
	"github.com/hermesd/hermesd/pkg/internal/certs"
	"github.com/hermesd/hermesd/pkg/internal/home"
)

const (
	// maxMessageBytes leaves room for an event that holds a large tool result or several images.
	maxMessageBytes = 256 << 20
	// localWindowBytes is how far a daemon on this machine may send ahead of its reader.
	localWindowBytes = 1 << 20
)

// Client is a connection to hermesd. It is safe for concurrent use.
type Client struct {
	Sessions pb.SessionServiceClient
	Tools    pb.ToolServiceClient
	Admin    pb.AdminServiceClient
	Cron     pb.CronServiceClient
	Memory   pb.MemoryServiceClient

	// OnOutage, if set before use, is called when Run or Watch begins to wait for a daemon that is away.
	// It may be called from several goroutines.
	OnOutage func(cause error)

	conn *grpc.ClientConn
}

// Local returns a client of the daemon on this machine: that of a named profile or, if profile is empty,
// the one in HERMES_HOME or ~/.hermes. It does not start the daemon, and connects at the first call.
func Local(profile string) (*Client, error) {
	dir, err := home.Find(profile)
	if err != nil {
		return nil, err
	}
	// A dialer of our own, because a socket's path may hold characters that a target URL may not.
	dialer := grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", dir.Socket())
	})
	// With windows of a fixed size, gRPC does not answer each event with a ping to measure the bandwidth.
	stream, conn := grpc.WithStaticStreamWindowSize(localWindowBytes), grpc.WithStaticConnWindowSize(localWindowBytes)
	// The token is read for each call, since a daemon that has never started has not made it yet.
	return open("passthrough:///localhost", dir.ReadToken, dialer, stream, conn)
}

// WithTLS is an option of [New] that makes the connection use TLS. It trusts the certificates in the PEM file ca or,
// if that is empty, the system's. Unless cert is empty, it presents that certificate, whose key is in the file key.
func WithTLS(ca, cert, key string) (grpc.DialOption, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	var err error
	if ca != "" {
		if config.RootCAs, err = certs.Pool(ca); err != nil {
			return nil, err
		}
	}
	if cert != "" {
		pair, err := certs.Pair(cert, key)
		if err != nil {
			return nil, err
		}
		config.Certificates = []tls.Certificate{*pair}
	}
	return grpc.WithTransportCredentials(credentials.NewTLS(config)), nil
}

// New returns a client of the daemon at addr, which is "HOST:PORT" in the clear, "https://HOST:PORT" over TLS,
// or any other gRPC target. Options override the client's own. It connects at the first call.
func New(addr, token string, options ...grpc.DialOption) (*Client, error) {
	addr, token = strings.TrimSpace(addr), strings.TrimSpace(token)
	if addr == "" || token == "" {
		return nil, errors.New("a remote daemon needs both an address and a token")
	}
	if host, ok := strings.CutPrefix(addr, "https://"); ok {
		secure := grpc.WithTransportCredentials(credentials.NewTLS(&tls.Config{MinVersion: tls.VersionTLS12}))
		addr, options = host, append([]grpc.DialOption{secure}, options...)
	}
	addr = strings.TrimSuffix(strings.TrimPrefix(addr, "http://"), "/")
	return open(addr, func() (string, error) { return token, nil }, options...)
}

func open(target string, token bearer, options ...grpc.DialOption) (*Client, error) {
	defaults := []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithPerRPCCredentials(token),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessageBytes)),
		// gRPC's own backoff grows to two minutes, and a restart takes about a second.
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: firstWait, Multiplier: 1.6, Jitter: 0.2, MaxDelay: longestWait},
			MinConnectTimeout: 10 * time.Second,
		}),
		// Finds a peer that vanished without closing. By default, servers hang up on pings under five minutes apart.
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: 6 * time.Minute}),
	}
	conn, err := grpc.NewClient(target, append(defaults, options...)...)
	if err != nil {
		return nil, fmt.Errorf("cannot use the address %q: %w", target, err)
	}
	return &Client{
		Sessions: pb.NewSessionServiceClient(conn),
		Tools:    pb.NewToolServiceClient(conn),
		Admin:    pb.NewAdminServiceClient(conn),
		Cron:     pb.NewCronServiceClient(conn),
		Memory:   pb.NewMemoryServiceClient(conn),
		conn:     conn,
	}, nil
}

// Conn returns the connection, for other services such as gRPC health. Its calls carry the token.
func (c *Client) Conn() *grpc.ClientConn { return c.conn }

// Close ends the connection and the calls on it. Turns go on in the daemon.
func (c *Client) Close() error { return c.conn.Close() }

// bearer puts a token on every call.
type bearer func() (string, error)

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	token, err := b()
	if err != nil {
		return nil, status.Error(codes.Unauthenticated, err.Error())
	}
	return map[string]string{"authorization": "Bearer " + token}, nil
}

func (bearer) RequireTransportSecurity() bool { return false }
