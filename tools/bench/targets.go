package main

import (
	"errors"
	"fmt"
)

// target is a measured figure and the bound that it should keep.
type target struct {
	name, bound string
	measured    float64
	met         bool
}

func (b *bench) atLeast(name string, measured, least float64) {
	b.targets = append(b.targets, target{name, fmt.Sprint("at least ", least), measured, measured >= least})
}

func (b *bench) atMost(name string, measured, most float64) {
	b.targets = append(b.targets, target{name, fmt.Sprint("at most ", most), measured, measured <= most})
}

// verdict prints the targets, and fails if one is missed.
func (b *bench) verdict() (err error) {
	fmt.Print("| Figure | Measured | Target |\n|---|--:|---|\n")
	for _, t := range b.targets {
		if !t.met {
			t.bound, err = t.bound+" (missed)", errors.New("a target was missed")
		}
		fmt.Printf("| %s | %.4g | %s |\n", t.name, t.measured, t.bound)
	}
	return err
}

func megabytes(bytes int64) float64 { return float64(bytes) / 1e6 }
