package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// roomyHeap is how far the heap may grow within one file before the first collection. It holds all the garbage
	// of a template of 1 MB, the largest that CloudFormation takes.
	roomyHeap = 120 << 20
	// leastLive is what the runtime counts as live when less is.
	leastLive = 4 << 20
	// usualRoom is the heap's room after that, in percent of what is live. Trees are short-lived garbage, so it is much.
	usualRoom = 400
	// Between files, garbage is collected from this size on, or from three times what is live.
	leastCollected = 18 << 20

	// With this limit the largest templates collect sooner, and stay well under a gigabyte.
	memoryLimit = 600 << 20
	// A run on manyFiles holds all their results and some parsed files, so five times that is too much room.
	manyFiles, manyFilesLimit = 2000, 240 << 20
)

// collector decides when garbage is collected. A fresh page costs more than most of what is done with it, and the
// runtime's own collections are slow while every processor is busy. So a worker collects between two files, when
// it holds no tree and can lend its processor. A nil collector leaves it all to the user's GOGC.
type collector struct {
	mutex sync.Mutex
	// due is the size of the heap at which to collect.
	due uint64
	// narrowing brings usualRoom at the next collection.
	narrowing runtime.Cleanup
}

func newCollector() *collector {
	limitMemory(memoryLimit)
	if os.Getenv("GOGC") != "" {
		return nil
	}
	c := new(collector)
	c.giveRoom(0)
	return c
}

// giveRoom holds the runtime back until its next collection.
func (c *collector) giveRoom(live uint64) {
	c.due = max(leastCollected, 3*live)
	debug.SetGCPercent(max(usualRoom, int(100*roomyHeap/max(live, leastLive))))
	c.narrowing = runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usualRoom)
}

// afterFile collects if that is due, unless the run is nearly over.
func (c *collector) afterFile(done, total int) {
	if c == nil || total-done <= total/8 || !c.mutex.TryLock() {
		return
	}
	defer c.mutex.Unlock()
	if heapBytes("/memory/classes/heap/objects:bytes") >= c.due {
		c.narrowing.Stop()
		runtime.GC()
		c.giveRoom(heapBytes("/gc/heap/live:bytes"))
	}
}

func heapBytes(metric string) uint64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// limitMemory sets a soft limit, unless the user has.
func limitMemory(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(bytes)
	}
}
