package pinnacolo

import (
	"context"
	"math/rand/v2"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = time.Second
)

// call makes one call with the API key, and retries it within one deadline.
func (o Options) call(
	ctx context.Context, method string, request, reply any,
	conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(o.Timeout)
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	if o.APIKey != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+o.APIKey)
	}

	earlier := &Error{}
	for ceiling := firstPause; ; ceiling = min(2*ceiling, longestPause) {
		var trailer metadata.MD
		err := invoke(ctx, method, request, reply, conn, append([]grpc.CallOption{grpc.Trailer(&trailer)}, options...)...)
		if err == nil {
			return nil
		}
		failure := newError(status.Convert(err), trailer)
		// A try that the deadline cut short says less than the refusal before it.
		if failure.Code == codes.DeadlineExceeded && failure.Reason == "" && earlier.Reason != "" {
			return earlier
		}
		earlier = failure
		// The reason decides, since REQUEST_TOO_LARGE has the same code as OVERLOADED.
		passing := failure.Code == codes.Unavailable || failure.Reason == "OVERLOADED"
		pause := ceiling/2 + rand.N(ceiling/2)
		// A try with no time to finish would only hide this error behind DEADLINE_EXCEEDED.
		if o.NoRetry || !passing || 2*pause >= time.Until(deadline) {
			return failure
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return newError(status.FromContextError(ctx.Err()), nil)
		}
	}
}
