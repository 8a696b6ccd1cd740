//go:build unix

package loader

import (
	"syscall"

	"github.com/deploylint/deploylint/internal/files/paths"
	"github.com/deploylint/deploylint/internal/text/syntax"
)

// readPlain reads an ordinary template in four calls to the system, which costs half of what package os takes. It
// declines anything unusual, and every failure, which read then words.
func readPlain(path string) (src []byte, ok bool) {
	// To open a device can have an effect. One with a template's name, and no link to it, is not to be feared.
	if !paths.Searched(path, false) {
		return nil, false
	}
	file, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOFOLLOW|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil, false
	}
	defer func() { _ = syscall.Close(file) }()

	var info syscall.Stat_t
	if syscall.Fstat(file, &info) != nil || info.Mode&syscall.S_IFMT != syscall.S_IFREG || info.Size > syntax.MaxBytes {
		return nil, false
	}
	src = make([]byte, info.Size+1) // with room to show that the file has grown
	if count, err := syscall.Read(file, src); err != nil || int64(count) != info.Size {
		return nil, false
	}
	return src[:info.Size], true
}
