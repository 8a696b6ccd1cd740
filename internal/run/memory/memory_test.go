package memory

import (
	"runtime"
	"runtime/debug"
	"testing"
)

// collects reports whether a file that leaves some garbage is followed by a collection.
func collects(garbage, done, total int) bool {
	const forced = "/gc/cycles/forced:gc-cycles"
	runtime.GC()
	before := heapBytes(forced)
	left := make([]byte, garbage)
	AfterFile(done, total)
	runtime.KeepAlive(left)
	return heapBytes(forced) > before
}

func tuned(t *testing.T, gogc string) {
	t.Setenv("GOGC", gogc)
	percent, bytes := debug.SetGCPercent(100), debug.SetMemoryLimit(-1)
	t.Cleanup(func() {
		narrowing.Stop()
		due, prepared = 0, false
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(bytes)
	})
	Tune()
}

func TestCollectsBetweenFilesOnlyWhenItPays(t *testing.T) {
	for name, c := range map[string]struct {
		gogc                 string
		garbage, done, total int
		want                 bool
	}{
		"much garbage":      {"", leastCollected, 1, 100, true},
		"little garbage":    {"", 1 << 20, 1, 100, false},
		"nearly done":       {"", leastCollected, 95, 100, false},
		"the only file":     {"", leastCollected, 1, 1, false},
		"a long run begins": {"", 0, 1, someFiles, runtime.GOOS == "linux"},
		"the user's GOGC":   {"100", leastCollected, 1, 100, false},
	} {
		t.Run(name, func(t *testing.T) {
			tuned(t, c.gogc)
			if got := collects(c.garbage, c.done, c.total); got != c.want {
				t.Errorf("collected: %t", got)
			}
		})
	}
}

func TestLeavesOtherProgramsAlone(t *testing.T) {
	if collects(leastCollected, 1, 100) {
		t.Error("collected without Tune")
	}
}

func TestWhatStaysLivePutsTheNextCollectionOff(t *testing.T) {
	tuned(t, "")
	if first, second := collects(leastCollected, 1, 100), collects(leastCollected, 2, 100); !first || second {
		t.Errorf("collected: %t, then %t", first, second)
	}
}
