package pinnacolo

import (
	"cmp"
	"errors"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// Error is a failed call.
type Error struct {
	// Code is the gRPC status code.
	Code codes.Code
	// Reason is the service's name for the refusal, such as "NOT_YOUR_TURN".
	// It is "" if the service did not answer.
	Reason string
	// Message says what was wrong, in plain words.
	Message string
	// RequestID finds the call in the service's log.
	RequestID string
	// LocalizedMessage is the refusal in words for a player, if the request had a locale.
	LocalizedMessage string
	// Metadata has the facts of the refusal, such as the card led, for texts of your own.
	Metadata map[string]string

	status *status.Status
}

func newError(s *status.Status, trailer metadata.MD) *Error {
	reason := strings.Join(trailer.Get("pinnacolo-reason"), ",")
	// The server's gRPC library gives these two by itself: as it shuts down, and when swamped.
	switch {
	case s.Code() == codes.Canceled && s.Message() == "CANCELLED":
		s = status.New(codes.Unavailable, "The server is shutting down.")
	case s.Code() == codes.ResourceExhausted && strings.HasPrefix(s.Message(), "Too many pending"):
		reason = "OVERLOADED"
	}
	failure := &Error{
		Code:      s.Code(),
		Reason:    reason,
		Message:   s.Message(),
		RequestID: strings.Join(trailer.Get("x-request-id"), ","),
		status:    s,
	}
	for _, detail := range s.Details() {
		switch detail := detail.(type) {
		case *errdetails.ErrorInfo:
			failure.Metadata = detail.GetMetadata()
		case *errdetails.LocalizedMessage:
			failure.LocalizedMessage = detail.GetMessage()
		}
	}
	return failure
}

func (e *Error) Error() string {
	return cmp.Or(e.Reason, e.Code.String()) + ": " + e.Message
}

// GRPCStatus lets [status.Code] and [status.FromError] read the error.
func (e *Error) GRPCStatus() *status.Status {
	return e.status
}

// Reason returns the reason of the [*Error] that err is or wraps, or else "".
func Reason(err error) string {
	var failure *Error
	if errors.As(err, &failure) {
		return failure.Reason
	}
	return ""
}
