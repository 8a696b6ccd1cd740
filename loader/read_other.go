//go:build !unix

package loader

// readPlain leaves every file to read.
func readPlain(string) (src []byte, ok bool) { return nil, false }
