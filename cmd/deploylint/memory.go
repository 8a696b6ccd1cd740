package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// Trees are short-lived garbage, so the heap gets much room, in percent of what is live. At first that counts as
	// 4 MB, so a run on a few hundred templates never collects.
	firstRoom, laterRoom = 2000, 400
	// With this limit the largest templates collect sooner, and stay well under a gigabyte.
	memoryLimit = 600 << 20
	// A run on manyFiles holds all their results and some parsed files, so five times that is too much room.
	manyFiles, manyFilesLimit = 2000, 240 << 20
)

func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(firstRoom)
		// The first collection frees this value.
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, laterRoom)
	}
	limitMemory(memoryLimit)
}

// limitMemory sets a soft limit, unless the user has.
func limitMemory(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(bytes)
	}
}

// sparingMemory makes a progress function lower the limit once a run turns out to be large.
func sparingMemory(progress func(done, total int)) func(done, total int) {
	return func(done, total int) {
		if done == 1 && total >= manyFiles {
			limitMemory(manyFilesLimit)
		}
		progress(done, total)
	}
}
