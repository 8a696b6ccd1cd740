package eval

import "iter"

// Replay is exponential in the questions that one loop body asks, so it is capped. Only reruns count.
const (
	// MaxScenarios caps one outermost loop, together with the loops inside it.
	MaxScenarios = 4096
	// MaxTemplateScenarios caps all the loops over one template.
	MaxTemplateScenarios = 200_000
	// cappedScenarios replaces MaxScenarios once that has been reached. The analysis is incomplete by then,
	// and the other rules are likely to meet the same tangle of conditions.
	cappedScenarios = 256
)

// search is a depth-first walk over the answers to questions about inputs.
type search struct {
	answers []answer
	depth   int
	// epoch changes whenever an answer may have been withdrawn, which outdates cached conditions.
	epoch                  int
	reruns, templateReruns int
	capped                 bool
	timesCapped            int
	// consulted counts the readings of conditions, and of inputs with a choice. What adds none is the same in
	// every scenario.
	consulted int
	// revision changes with the premises of a Memo.
	revision int
}

// answer settles whether an input has one of its candidate values. Yes is always tried first.
type answer struct {
	input     *input
	candidate int
	yes       bool
}

// Scenarios runs a loop's body once for each feasible combination of answers to the questions that the
// body asks: `for range env.Scenarios()`. Loops nest, and an inner one keeps the outer answers, so put
// independent things in separate loops. Nothing evaluated inside holds outside. Outside any loop,
// whatever depends on an input is unknown.
func (s *search) Scenarios() func(yield func() bool) {
	// The compiler sees through a literal, and keeps the loop's body off the heap. It does not see through s.explore.
	// The other iterators are thin literals for that reason too, and because each caller gets a copy.
	return func(yield func() bool) { s.explore(yield) }
}

// Apart yields each of some things in scenarios of its own, so that their costs add up and do not multiply.
func Apart[T any](e *Env, things ...T) iter.Seq[T] {
	return func(yield func(T) bool) { apart(e, things, yield) }
}

func apart[T any](e *Env, things []T, yield func(T) bool) {
	more := true
	for i := 0; more && i < len(things); i++ {
		e.explore(func() bool {
			more = yield(things[i])
			return more
		})
	}
}

// Separately runs each of some checks in scenarios of its own.
func (e *Env) Separately(checks ...func()) {
	for _, check := range checks {
		for range e.Scenarios() {
			check()
		}
	}
}

func (s *search) explore(body func() bool) {
	if s.depth == 0 {
		s.reruns, s.capped = 0, false
		s.epoch++
	}
	s.depth++
	base := len(s.answers)
	defer s.leave(base)
	for body() {
		if !s.advance(base) {
			return
		}
	}
}

func (s *search) leave(base int) {
	s.withdraw(base)
	s.depth--
	s.capped = s.capped && s.depth > 0
}

// advance turns the latest yes above base into a no, and reports whether there is a scenario to run.
func (s *search) advance(base int) bool {
	last := len(s.answers) - 1
	for last >= base && !s.answers[last].yes {
		last--
	}
	if last < base {
		return false
	}
	if s.reruns >= MaxScenarios || s.timesCapped > 0 && s.reruns >= cappedScenarios || s.templateReruns >= MaxTemplateScenarios {
		s.capped = true
		s.timesCapped++
		return false
	}
	s.reruns++
	s.templateReruns++
	flipped := s.answers[last]
	s.withdraw(last)
	flipped.yes = false
	flipped.input.excluded[flipped.candidate] = true
	flipped.input.remaining--
	s.answers = append(s.answers, flipped)
	return true
}

// withdraw undoes all but the first keep answers.
func (s *search) withdraw(keep int) {
	for _, given := range s.answers[keep:] {
		s.epoch++
		if given.yes {
			given.input.fixed = none
		} else {
			given.input.excluded[given.candidate] = false
			given.input.remaining++
			given.input.skipped = min(given.input.skipped, given.candidate)
		}
	}
	s.answers = s.answers[:keep]
}

// ask answers whether an input has a candidate value, branching if the scenario has not settled that.
func (s *search) ask(in *input, candidate int) Truth {
	switch {
	case in.fixed != none:
		return Is(in.fixed == candidate)
	case in.excluded[candidate]:
		return No
	case in.remaining == 1:
		return Yes
	case s.depth == 0:
		return Maybe
	}
	in.fixed = candidate
	s.answers = append(s.answers, answer{in, candidate, true})
	return Yes
}

// TimesCapped counts how often scenarios were left out because of a cap.
func (s *search) TimesCapped() int { return s.timesCapped }

// LeaveOut records that a loop stops at a cap of its own, with scenarios still to run.
func (s *search) LeaveOut() { s.timesCapped++ }

// Possibly reports whether test holds in some refinement of the current scenario, which it leaves as it is.
func (e *Env) Possibly(test func() bool) bool {
	for range e.Scenarios() {
		if test() {
			return true
		}
	}
	return false
}

// Settle returns compute's result, and splits the current scenario only if the result depends on the
// split. Wrap each of many independent reads in it, and those that do not matter add no scenarios.
func Settle[T comparable](e *Env, compute func() T) T {
	var result T
	runs := 0
	differs := e.Possibly(func() bool {
		previous := result
		result = compute()
		runs++
		return runs > 1 && result != previous
	})
	if differs {
		return compute()
	}
	return result
}

// Any answers whether test holds for one of count things. It takes about count scenarios, where a plain
// loop over conditional things would take two to the power of count.
func (e *Env) Any(count int, test func(i int) Truth) Truth {
	doubted := false
	for _, wanted := range []Truth{Yes, Maybe} {
		for i := range count {
			if Settle(e, func() bool {
				truth := test(i)
				doubted = doubted || truth == Maybe
				return truth == wanted
			}) {
				return wanted
			}
		}
		if !doubted {
			break
		}
	}
	return No
}
