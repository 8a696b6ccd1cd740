package memory

import "golang.org/x/sys/unix"

// prepare has the system back some more of the heap in one call, which costs a third less than a fault for each page.
// The next collection frees it for use.
func prepare(bytes int) {
	_ = unix.Madvise(make([]byte, bytes), unix.MADV_POPULATE_WRITE) // before Linux 5.14 the pages just come one by one
}
