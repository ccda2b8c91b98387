// Driver lets the tests work the Go client; remote.py has the protocol.
package main

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/code"
	"google.golang.org/grpc"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"pinnacolo.example/pinnacolo"
)

var (
	client *pinnacolo.Client
	reply  proto.Message
)

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		message, err := run(strings.Split(lines.Text(), "\t"))
		var failure *pinnacolo.Error
		switch {
		case err == nil:
			fmt.Printf("ok\t%x\n", must(proto.Marshal(message)))
		case errors.As(err, &failure):
			var facts []string
			for name, value := range failure.Metadata {
				facts = append(facts, name+"="+value)
			}
			fmt.Printf("failed\t%v\t%s\t%s\t%x\t%x\t%s\n", code.Code(status.Code(err)),
				pinnacolo.Reason(fmt.Errorf("wrapped: %w", err)), failure.RequestID,
				failure.LocalizedMessage, strings.Join(facts, ";"), failure.Message)
		default:
			fmt.Printf("invalid\t%v\n", err)
		}
	}
}

func run(words []string) (proto.Message, error) {
	switch words[0] {
	case "connect":
		return nil, connect(words[1], words[2], words[3], words[4], words[5])
	case "seat":
		return pinnacolo.ForSeat(reply.(pinnacolo.GameReply), int32(must(strconv.Atoi(words[1]))))
	}
	method := reflect.ValueOf(client).MethodByName(words[1])
	request := reflect.New(method.Type().In(1).Elem())
	if err := proto.Unmarshal(must(hex.DecodeString(words[2])), request.Interface().(proto.Message)); err != nil {
		panic(err)
	}
	results := method.Call([]reflect.Value{reflect.ValueOf(context.Background()), request})
	reply = results[0].Interface().(proto.Message)
	err, _ := results[1].Interface().(error)
	return reply, err
}

func connect(target, key, authority, timeoutMs, retry string) (err error) {
	options := pinnacolo.Options{
		APIKey:  string(must(hex.DecodeString(key))),
		Timeout: must(time.ParseDuration(timeoutMs + "ms")),
		NoRetry: retry != "true",
	}
	if authority != "" {
		options.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
		options.TLS.RootCAs.AppendCertsFromPEM(must(os.ReadFile(authority)))
	}
	// Go's gRPC lacks the "ipv4:" names that stand in for DNS in the other drivers.
	if list, ok := strings.CutPrefix(target, "ipv4:"); ok {
		var state resolver.State
		for address := range strings.SplitSeq(list, ",") {
			state.Addresses = append(state.Addresses, resolver.Address{Addr: address})
		}
		names := manual.NewBuilderWithScheme("ipv4")
		names.InitialState(state)
		target, options.DialOptions = "ipv4:///replicas", []grpc.DialOption{grpc.WithResolvers(names)}
	}
	if client != nil {
		client.Close()
	}
	client, err = pinnacolo.NewClient(target, options)
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
