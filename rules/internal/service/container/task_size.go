package container

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/wording"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const jobType = "AWS::Batch::JobDefinition"

var batchJobs = c.Table{Service: "Batch", Noun: "job definition", Types: []string{jobType}, Rows: batchJobRows}

func batchJobRows() []*c.Row {
	return []*c.Row{
		{Name: "job-size", Source: c.Report("terraform-aws-modules/terraform-aws-batch#6"), In: "ContainerProperties/ResourceRequirements",
			When: c.When(c.Is("/PlatformCapabilities/*", "FARGATE")), Check: batchSize, Says: "The `VCPU` and `MEMORY` of a Batch job on Fargate are such a pair too"},
	}
}

// gib is both the MiB in a GB and the CPU units in a vCPU.
const gib = 1024

// fargateSizes gives the memory in MiB that goes with each number of CPU units. Source: the ECS API reference,
// RegisterTaskDefinition.
var fargateSizes = []struct{ cpu, least, most, step int }{
	{256, 512, 2 * gib, gib},
	{512, 1 * gib, 4 * gib, gib},
	{1024, 2 * gib, 8 * gib, gib},
	{2048, 4 * gib, 16 * gib, gib},
	{4096, 8 * gib, 30 * gib, gib},
	{8192, 16 * gib, 60 * gib, 4 * gib},
	{16384, 32 * gib, 120 * gib, 8 * gib},
}

// taskSize reads a task's Cpu or Memory, which is a plain number or has a unit, as in ".5 vCPU" and "1GB".
func taskSize(v eval.Value, unit string) (int, bool) {
	if number, ok := v.Int(); ok {
		return number, true
	}
	text, _ := v.Text()
	text, hasUnit := strings.CutSuffix(strings.ToLower(strings.TrimSpace(text)), unit)
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return int(number * gib), hasUnit && err == nil && number > 0 && number < 1<<20
}

func fargateSize(p c.Pass, task eval.Value) {
	cpu, known := taskSize(task.Get("Cpu"), "vcpu")
	if known {
		fargatePair(p, cpu, task.Get("Cpu"), task.Get("Memory"))
	}
}

// batchSize judges a job of Batch, which counts whole vCPUs.
func batchSize(p c.Pass, requirements eval.Value) {
	amount := func(kind string) eval.Value {
		return p.ValueOf(requirements, func(entry eval.Value) eval.Truth { return entry.Get("Type").Is(kind) })
	}
	processors := amount("VCPU")
	if count, known := processors.Float(); known && count > 0 && count < gib {
		fargatePair(p, int(count*gib), processors, amount("MEMORY"))
	}
}

// fargatePair judges a number of CPU units, which are written at processors, and the memory that goes with them.
func fargatePair(p c.Pass, cpu int, processors, asked eval.Value) {
	if cpu > fargateSizes[len(fargateSizes)-1].cpu {
		return
	}
	key, unit, spell := "Cpu", "CPU units", strconv.Itoa
	if p.Owner.Is(jobType) {
		key, unit, spell = "VCPU", "vCPU", func(units int) string { return fmt.Sprint(float64(units) / gib) }
	}
	var offered []string
	for _, size := range fargateSizes {
		if offered = append(offered, spell(size.cpu)); size.cpu != cpu {
			continue
		}
		memory, known := taskSize(asked, "gb")
		if known && memory != size.least && (memory < size.least || memory > size.most || memory%size.step != 0) {
			choices := fmt.Sprintf("%d to %d in steps of %d", size.least, size.most, size.step)
			if size.least < size.step {
				choices = "512, 1024 or 2048"
			}
			p.Refuse(asked, "pairs %s %s with %d MiB of memory, a size that Fargate does not offer", spell(cpu), unit, memory).
				Help("with %s %s, Memory is %s", key, spell(cpu), choices).Note(processors, "the CPU")
		}
		return
	}
	p.Refuse(processors, "asks for %s %s, a size that Fargate does not offer", spell(cpu), unit).Help("write %s", wording.Or(offered))
}

func containerMemory(p c.Pass, container eval.Value) {
	name, ofTask := container.Get("Name"), p.Owner.Get("Memory")
	limit, reserved := container.Get("Memory"), container.Get("MemoryReservation")
	if ofTask.Absent() && limit.Absent() && reserved.Absent() {
		if p.Owner.Get("RequiresCompatibilities").Contains("FARGATE") == eval.No { // Fargate needs the task's
			p.Refuse(container, "gives no memory to container %s or to the task", name).
				Help("add Memory or MemoryReservation to the container, or Memory to the task")
		}
		return
	}
	// A Memory of 0 means no limit.
	if most, _ := limit.Int(); most > 0 {
		if least, _ := reserved.Int(); least > most {
			p.Refuse(reserved, "reserves %d MiB for container %s, above its Memory of %d", least, name, most).
				Help("lower MemoryReservation, or raise Memory")
		}
	} else {
		limit = reserved
	}
	if own, _ := limit.Int(); own > 0 {
		if most, known := taskSize(ofTask, "gb"); known && most > 0 && own > most {
			p.Refuse(limit, "gives container %s %d MiB, above the task's %d", name, own, most).
				Help("lower it, or raise the task's Memory").Note(ofTask, "the task's memory")
		}
	}
}

func cpuSum(p c.Pass, task eval.Value) {
	most, known := taskSize(task.Get("Cpu"), "vcpu")
	if !known || most <= 0 {
		return
	}
	sum := p.Sum(task.Get("ContainerDefinitions"), func(container eval.Value) int {
		units, _ := container.Get("Cpu").Int()
		return units
	})
	if sum > most {
		p.Refuse(task.Get("Cpu"), "has %d CPU units, and its containers ask for %d", most, sum).Help("lower the containers' Cpu, or raise the task's")
	}
}
