// Deploylint lints AWS SAM and CloudFormation templates, and asks whether their deployment is safe.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/deploylint/deploylint/internal/run/memory"
	_ "github.com/deploylint/deploylint/internal/run/warmup"
)

// exitStatus is an error that has been explained to the user already. Any other is printed, and is couldNotRun.
type exitStatus int

const (
	foundMistakes exitStatus = 1
	couldNotRun   exitStatus = 2
	// interrupted is what a shell reports for Ctrl-C.
	interrupted exitStatus = 130
)

func (exitStatus) Error() string { return "unsuccessful run" }

func main() { os.Exit(run()) }

func run() int {
	memory.Tune()
	signal.Ignore(syscall.SIGPIPE) // a write then fails with an error, which console.print knows
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	c := &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	root := rootCommand(c)
	root.SetArgs(keepGraphAPath(protectFileNames(os.Args[1:])))
	err := root.ExecuteContext(ctx)

	var status exitStatus
	switch {
	case ctx.Err() != nil:
		c.complain(errors.New("interrupted"))
		status = interrupted
	case err != nil && !errors.As(err, &status):
		c.complain(err)
		status = couldNotRun
	}
	return int(status)
}
