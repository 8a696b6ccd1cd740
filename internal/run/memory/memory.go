// Package memory decides when the command's garbage is collected. It leaves alone a program that never calls Tune, and
// whatever the user has set in GOGC and GOMEMLIMIT.
//
// A fresh page costs more than most of what is done with it, and the runtime's own collections are slow while every
// processor is busy. So a worker collects between two files, when it holds no tree and can lend its processor.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// roomyHeap is how far the heap may grow within one file before the runtime collects. It holds all the garbage
	// of a template of 1 MB, the largest that CloudFormation takes.
	roomyHeap = 120 << 20
	// leastLive is what the runtime counts as live when less is.
	leastLive = 4 << 20
	// usualRoom is the heap's room after that, in percent of what is live. Trees are short-lived garbage, so it is much.
	usualRoom = 400
	// Between files, garbage is collected once the heap has this size, and three times what is live.
	leastCollected = 22 << 20
	// A run on someFiles is sure to fill such a heap.
	someFiles = 200

	// With this limit the largest templates collect sooner, and stay well under a gigabyte.
	usualLimit = 600 << 20
	// A run on manyFiles holds all their results and some parsed files, so five times that is too much room.
	manyFiles, manyFilesLimit = 2000, 240 << 20
)

var (
	mutex sync.Mutex
	// due is the size of the heap at which to collect between files, or 0 for never.
	due uint64
	// narrowing brings usualRoom at the next collection.
	narrowing runtime.Cleanup
	// prepared says that the heap has been backed, which later loops of the same run need not repeat.
	prepared bool
)

// Tune takes charge of the process's heap. Call it before any work starts.
func Tune() {
	limit(usualLimit)
	if os.Getenv("GOGC") == "" {
		giveRoom(0)
	}
}

// Expect lowers the limit for a run on many files that need not hold their trees.
func Expect(files int) {
	if files >= manyFiles {
		limit(manyFilesLimit)
	}
}

// AfterFile collects if that is due, unless the work is nearly done. Any goroutine may call it.
func AfterFile(done, total int) {
	spared := total >= someFiles && done%4 != 1 // even to ask takes time
	if spared || total-done <= total/8 || !mutex.TryLock() {
		return
	}
	defer mutex.Unlock()
	if due > 0 && done == 1 && total >= someFiles && !prepared {
		prepare(leastCollected)
		prepared = true
	}
	if due > 0 && heapBytes("/memory/classes/heap/objects:bytes") >= due {
		narrowing.Stop()
		runtime.GC()
		giveRoom(heapBytes("/gc/heap/live:bytes"))
	}
}

// giveRoom holds the runtime back until its next collection.
func giveRoom(live uint64) {
	due = max(leastCollected, 3*live)
	debug.SetGCPercent(max(usualRoom, int(100*roomyHeap/max(live, leastLive))))
	narrowing = runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usualRoom)
}

func heapBytes(metric string) uint64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// limit is soft: the runtime only collects more often near it.
func limit(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(bytes)
	}
}
