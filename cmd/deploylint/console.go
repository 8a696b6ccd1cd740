package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/mattn/go-isatty"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/run/batch"
	"github.com/deploylint/deploylint/internal/run/memory"
	"github.com/deploylint/deploylint/internal/text/safetext"
)

// console is the process's three streams. Results go to stdout, and everything else to stderr.
type console struct {
	stdin, stdout, stderr *os.File
	// color is the value of --color.
	color string
}

// colored reports whether results should have colour.
func (c *console) colored() bool {
	return c.color == "always" || c.color == "auto" && os.Getenv("NO_COLOR") == "" && isTerminal(c.stdout)
}

func isTerminal(stream *os.File) bool {
	return os.Getenv("TERM") != "dumb" && (isatty.IsTerminal(stream.Fd()) || isatty.IsCygwinTerminal(stream.Fd()))
}

// print writes results through a buffer that keeps its first error, so write need not check its own.
// A reader that has seen enough, as head does, is no failure.
func (c *console) print(write func(io.Writer) error) error {
	out := bufio.NewWriter(c.stdout)
	err := write(out)
	if failure := out.Flush(); isClosedPipe(failure) {
		return nil
	} else if failure != nil {
		return paths.Failure("write", "standard output", failure)
	}
	return err
}

// printVerbatim writes text that a program must get unchanged, such as a patch. Only where a terminal or a
// CI runner would act on it is it made harmless.
func (c *console) printVerbatim(text string) error {
	info, err := c.stdout.Stat()
	toFile := err == nil && info.Mode().IsRegular()
	if isatty.IsTerminal(c.stdout.Fd()) || !toFile && (os.Getenv("GITHUB_ACTIONS") != "" || os.Getenv("TF_BUILD") != "") {
		text = safetext.Lines(text)
	}
	return c.print(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}

// note tells the user something that is neither a result nor a failure.
func (c *console) note(notes ...string) {
	for _, note := range notes {
		fmt.Fprintln(c.stderr, "deploylint: note:", safetext.Line(note))
	}
}

// complain prints a line for each of the errors that err joins.
func (c *console) complain(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			c.complain(one)
		}
		return
	}
	fmt.Fprintln(c.stderr, "deploylint:", safetext.Line(err.Error()))
}

// attach gives a request its paths, standard input and a progress line. Call done before printing.
func (c *console) attach(request *batch.Request, paths []string) (done func()) {
	if len(paths) == 0 && request.StdinName != "" {
		paths = []string{batch.Stdin}
	}
	request.Paths, request.Stdin = paths, c.stdin
	show, done := c.progress("files")
	holdsAll := request.Base != "" // a review has to hold every changed template
	request.Progress = func(finished, total int) {
		if finished == 1 && !holdsAll {
			memory.Expect(total)
		}
		show(finished, total)
	}
	return done
}
