package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	// fewThings is enough for a shape to outweigh start-up, which would hide how it grows.
	fewThings = 200
	// mostGrowth is how many times the CPU ten times the things may take.
	mostGrowth = 12
	// shapeRounds keeps the many shapes from taking most of the run.
	shapeRounds = 5
)

// growth lints each shape at two sizes.
func (b *bench) growth() error {
	entries, err := shapes.ReadDir("shapes")
	if err != nil {
		return err
	}
	fmt.Printf("| CPU for | %d | %d | Times |\n|---|--:|--:|--:|\n", fewThings, 10*fewThings)
	worst := 0.0
	for _, entry := range entries {
		var sizes []program
		for _, count := range []int{fewThings, 10 * fewThings} {
			arguments, err := writeShape(entry.Name(), count, filepath.Join(b.scratch, entry.Name(), strconv.Itoa(count)))
			if err != nil {
				return err
			}
			sizes = append(sizes, b.deploylint.with(arguments...))
		}
		costs, err := race(sizes, min(b.rounds, shapeRounds))
		if err != nil {
			return err
		}
		times := costs[1].cpu.Seconds() / costs[0].cpu.Seconds()
		worst = max(worst, times)
		name := strings.ReplaceAll(strings.TrimSuffix(entry.Name(), ".tmpl"), "-", " ")
		fmt.Printf("| %s | %s | %s | %.1f |\n", name, threeDigits(costs[0].cpu), threeDigits(costs[1].cpu), times)
	}
	fmt.Println()
	b.atMost("Ten times a shape: times the CPU, at worst", worst, mostGrowth)
	return nil
}
