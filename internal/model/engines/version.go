package engines

import (
	"slices"
	"strconv"
	"strings"
)

// Verdict is what the data says of a version, in words for a message.
type Verdict string

// A version is Plausible if it is offered, is the start of one that is, or is newer than the data.
const (
	Plausible  Verdict = "plausible"
	Deprecated Verdict = "deprecated"
	Unknown    Verdict = "not offered"
)

// Version judges a version of the engine.
func (e *Engine) Version(version string) Verdict {
	// ElastiCache writes "the newest 6" as 6.x.
	version = strings.TrimSuffix(version, ".x")
	covered := func(known string) bool { return known == version || strings.HasPrefix(known, version+".") }
	switch {
	case slices.ContainsFunc(e.current, covered):
		return Plausible
	case slices.ContainsFunc(e.deprecated, covered):
		return Deprecated
	case len(e.current) == 0 || e.isNewer(numbers(version)):
		return Plausible
	}
	return Unknown
}

// isNewer reports whether a version comes after all that are offered, or after all of some line that still is.
func (e *Engine) isNewer(version []int) bool {
	for shared := range version {
		if last := e.lastOfLine(version[:shared]); last != "" && slices.Compare(version, numbers(last)) > 0 {
			return true
		}
	}
	return false
}

// lastOfLine returns the newest offered version that goes on from some numbers, or "".
func (e *Engine) lastOfLine(line []int) (last string) {
	var newest []int
	for _, known := range e.current {
		own := numbers(known)
		if len(own) > len(line) && slices.Equal(own[:len(line)], line) && !strings.HasSuffix(known, "-limitless") && slices.Compare(own, newest) >= 0 {
			last, newest = known, own
		}
	}
	return last
}

// Successor returns the newest offered version of the same line as another, or else of the engine.
func (e *Engine) Successor(version string) string {
	own := numbers(version)
	for shared := min(len(own), 2); shared > 0; shared-- {
		if last := e.lastOfLine(own[:shared]); last != "" {
			return last
		}
	}
	return e.lastOfLine(nil)
}

func numbers(version string) (all []int) {
	for digits := range strings.FieldsFuncSeq(version, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits)
		all = append(all, number)
	}
	return all
}
