// Package loader finds CloudFormation and SAM templates, and parses them for the rules package.
package loader

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/deploylint/deploylint/internal/text/syntax"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// File is a parsed template. It never changes, so goroutines may share it.
type File tree.File

// Path returns the name that findings in the file carry.
func (f *File) Path() string { return (*tree.File)(f).Path() }

// ErrNotTemplate says that a file is no CloudFormation or SAM template. Test for it with errors.Is.
var ErrNotTemplate = errors.New("not a CloudFormation or SAM template")

// Parse reads a template in YAML or JSON. The path only names it. The File keeps src, which the
// caller must not change afterwards.
//
// The only error is ErrNotTemplate. A broken template is a File, whose faults the rules report.
func Parse(path string, src []byte) (*File, error) {
	if mayBeTemplate(src) {
		if file := syntax.Parse(path, src); isTemplate(file) {
			return (*File)(file), nil
		}
	}
	return nil, fmt.Errorf("%s: %w", path, ErrNotTemplate)
}

// Load reads and parses a file. It refuses anything but a regular file, since a pipe or a device
// might never end.
func Load(path string) (*File, error) {
	src, err := read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, src)
}

func read(path string) ([]byte, error) {
	if src, ok := readPlain(path); ok {
		return src, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("not a regular file")}
	}
	// With this flag Go need not set and clear it, which takes four more calls to the system.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	// One byte past the limit is enough to know that the file is over it.
	const most = syntax.MaxBytes + 1
	src := bytes.NewBuffer(make([]byte, 0, min(info.Size(), most)+bytes.MinRead))
	_, err = src.ReadFrom(io.LimitReader(file, most))
	return src.Bytes(), err
}

// FromGoformation parses a template that a program built with goformation, or any other value that
// renders itself as JSON. Lines refer to that JSON, so a finding's Path is the better guide.
func FromGoformation(name string, template interface{ JSON() ([]byte, error) }) (*File, error) {
	src, err := template.JSON()
	if err != nil {
		return nil, fmt.Errorf("render %s as JSON: %w", name, err)
	}
	return Parse(name, src)
}
