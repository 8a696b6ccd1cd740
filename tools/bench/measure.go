package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

type program struct {
	name    string
	command []string
}

func (p program) with(arguments ...string) program {
	return program{p.name, slices.Concat(p.command, arguments)}
}

// cost is what one process took.
type cost struct {
	wall, cpu time.Duration
	peakBytes int64
}

func (c cost) String() string {
	return fmt.Sprintf("%s | %s | %d MB", threeDigits(c.wall), threeDigits(c.cpu), c.peakBytes/1e6)
}

func threeDigits(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}

// measure runs the program to its end. Findings give a failing status too, so a run counts as a crash only
// if it fails without reporting anything.
func (p program) measure() (cost, error) {
	var stdout, stderr bytes.Buffer
	command := exec.Command(p.command[0], p.command[1:]...)
	command.Stdout, command.Stderr = &stdout, &stderr
	start := time.Now()
	err := command.Run()
	wall := time.Since(start)
	var exit *exec.ExitError
	if err != nil && (!errors.As(err, &exit) || stdout.Len() == 0) {
		return cost{}, fmt.Errorf("%s: %w\n%s", p.name, err, &stderr)
	}
	state := command.ProcessState
	result := cost{wall: wall, cpu: state.UserTime() + state.SystemTime()}
	if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
		if result.peakBytes = usage.Maxrss; runtime.GOOS != "darwin" {
			result.peakBytes *= 1024 // getrusage counts kibibytes, except on macOS
		}
	}
	return result, nil
}

// patience is how long a program may have run before it sits out the remaining rounds.
const patience = 12 * time.Second

// race returns each program's median time, CPU and memory. The programs take turns, so that a slow
// spell of the machine hits them all.
func race(programs []program, rounds int) ([]cost, error) {
	samples, spent := make([][]cost, len(programs)), make([]time.Duration, len(programs))
	for range rounds {
		for i, p := range programs {
			if spent[i] > patience {
				continue
			}
			sample, err := p.measure()
			if err != nil {
				return nil, err
			}
			samples[i], spent[i] = append(samples[i], sample), spent[i]+sample.wall
		}
	}
	medians := make([]cost, len(programs))
	for i, runs := range samples {
		medians[i] = cost{
			wall:      median(runs, func(c cost) time.Duration { return c.wall }),
			cpu:       median(runs, func(c cost) time.Duration { return c.cpu }),
			peakBytes: median(runs, func(c cost) int64 { return c.peakBytes }),
		}
	}
	return medians, nil
}

func median[T cmp.Ordered](runs []cost, figure func(cost) T) T {
	slices.SortFunc(runs, func(a, b cost) int { return cmp.Compare(figure(a), figure(b)) })
	return figure(runs[(len(runs)-1)/2])
}
