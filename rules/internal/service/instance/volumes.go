package instance

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// volumeKind is the limits of a type of volume (EC2 API reference, CreateVolume). Sizes are in GiB.
type volumeKind struct{ leastSize, mostIops, iopsPerGiB int }

var volumeKinds = map[string]volumeKind{
	"gp3": {1, 80_000, 500}, "io1": {4, 64_000, 50}, "io2": {4, 256_000, 1000},
	"gp2": {leastSize: 1}, "standard": {leastSize: 1}, "st1": {leastSize: 125}, "sc1": {leastSize: 125},
}

const (
	leastIops = 100
	// gp3Baseline is the IOPS that a gp3 volume of any size has. EC2 raises a lower figure to it.
	gp3Baseline    = 3000
	mostThroughput = 2000
)

var createVolume = c.API("ec2 CreateVolume")

var volumes = c.Table{Service: "EC2", Noun: "volume", Nouns: nouns, Types: append([]string{volumeType}, launchTypes...), Rows: volumeRows}

func volumeRows() []*c.Row {
	return []*c.Row{
		{Name: "iops-missing", Source: c.Preflight, CfnLint: []string{"E3671"}, Check: eachVolume(hasIops), Says: "An io1 or io2 volume has `Iops`"},
		{Name: "iops", Source: c.Preflight, CfnLint: []string{"E3671"}, Check: eachVolume(iopsFit),
			Says: "IOPS are at least 100: for io1 to 64,000 and 50 a GiB, for io2 to 256,000 and 1,000 a GiB, for gp3 to 80,000 and, above 3,000, 500 a GiB"},
		{Name: "iops-type", Source: createVolume, Types: []string{volumeType}, Check: eachVolume(takesIops), Says: "An `AWS::EC2::Volume` of any other type has no `Iops`"},
		{Name: "throughput", Source: c.Preflight, Check: eachVolume(throughputFits), Says: "Only gp3 takes `Throughput`, to 2,000 MiB/s and a quarter of its IOPS"},
		{Name: "volume-size", Source: createVolume, Check: eachVolume(largeEnough), Says: "io1 and io2 start at 4 GiB, st1 and sc1 at 125"},
		{Name: "volume-key", Source: c.Preflight, Check: eachVolume(keyEncrypts), Says: "`KmsKeyId` needs `Encrypted` (a warning for a block device that leaves it out)"},
	}
}

// volume is an AWS::EC2::Volume, or the Ebs of a block device, which takes what it lacks from the image.
type volume struct {
	eval.Value
	isDevice bool
}

func eachVolume(check func(c.Pass, volume)) func(c.Pass, eval.Value) {
	devices := eachLaunch(c.At(func(p c.Pass, ebs eval.Value) { check(p, volume{ebs, true}) }, "BlockDeviceMappings/*/Ebs"))
	return func(p c.Pass, properties eval.Value) {
		if p.Owner.Is(volumeType) {
			check(p, volume{Value: properties})
		} else {
			devices(p, properties)
		}
	}
}

// kind returns the volume's type, and its limits, which are zero if the type is not known.
func (v volume) kind() (string, volumeKind) {
	name, _ := v.Get("VolumeType").Text()
	if v.Get("VolumeType").Absent() && !v.isDevice {
		name = "gp2"
	}
	return name, volumeKinds[name]
}

func (v volume) size() eval.Value {
	if v.isDevice {
		return v.Get("VolumeSize")
	}
	return v.Get("Size")
}

func hasIops(p c.Pass, v volume) {
	if v.Get("Iops").Absent() && c.IsOneOf(v.Get("VolumeType"), "io1", "io2") == eval.Yes {
		name, kind := v.kind()
		p.Refuse(v.Get("VolumeType"), "has the volume type %s without Iops", name).Help("add Iops, from %d to %d a GiB", leastIops, kind.iopsPerGiB)
	}
}

func takesIops(p c.Pass, v volume) {
	iops := v.Get("Iops")
	if iops.Given() != eval.Yes {
		return
	}
	if name, kind := v.kind(); kind.leastSize > 0 && kind.mostIops == 0 {
		// Where both are passed, the caller can pass two that fit.
		_, passesIops := iops.Parameter()
		_, passesType := v.Get("VolumeType").Parameter()
		p.Doubting(passesIops && passesType).Refuse(iops.Use(), "has Iops, which the volume type %s does not take", name).
			Help("remove Iops, or set VolumeType to gp3, io1 or io2")
	}
}

func iopsFit(p c.Pass, v volume) {
	iops, known := v.Get("Iops").Int()
	if !known {
		return
	}
	name, kind := v.kind()
	if kind.mostIops == 0 {
		return
	}
	if iops < leastIops || iops > kind.mostIops {
		p.Refuse(v.Get("Iops"), "has %d IOPS, where %s takes %d to %d", iops, name, leastIops, kind.mostIops).Help("write a number in that range")
		return
	}
	if name == "gp3" && iops <= gp3Baseline {
		return
	}
	if size, _ := v.size().Int(); size >= kind.leastSize && iops > size*kind.iopsPerGiB {
		p.Refuse(v.Get("Iops"), "has %d IOPS on %d GiB, where %s takes %d a GiB", iops, size, name, kind.iopsPerGiB).
			Help("lower Iops to %d, or raise the size to %d GiB", size*kind.iopsPerGiB, (iops+kind.iopsPerGiB-1)/kind.iopsPerGiB).Note(v.size(), "the size")
	}
}

func throughputFits(p c.Pass, v volume) {
	throughput := v.Get("Throughput")
	if throughput.Given() != eval.Yes {
		return
	}
	name, kind := v.kind()
	if kind.leastSize > 0 && name != "gp3" {
		p.Refuse(throughput.Use(), "has Throughput on a volume of type %s, but only gp3 takes it", name).Help("remove Throughput, or set VolumeType to gp3")
		return
	}
	speed, _ := throughput.Int()
	if speed > mostThroughput {
		p.Refuse(throughput, "has a Throughput of %d MiB/s, where the most is %d", speed, mostThroughput).Help("lower it")
	} else if speed*4 > gp3Baseline && name == "gp3" {
		if iops, known := v.Get("Iops").IntOr(gp3Baseline); known && speed*4 > iops {
			iops = max(iops, gp3Baseline)
			p.Doubting(v.isDevice && v.Get("Iops").Absent()).Refuse(throughput, "has a Throughput of %d MiB/s, above a quarter of its %d IOPS", speed, iops).
				Help("lower Throughput to %d, or raise Iops to %d", iops/4, speed*4)
		}
	}
}

func largeEnough(p c.Pass, v volume) {
	if name, kind := v.kind(); kind.leastSize > 1 {
		if size, known := v.size().Int(); known && size < kind.leastSize {
			p.Refuse(v.size(), "has a size of %d GiB, where %s starts at %d", size, name, kind.leastSize).Help("raise it to %d, or use gp3", kind.leastSize)
		}
	}
}

func keyEncrypts(p c.Pass, v volume) {
	if key, encrypted := v.Get("KmsKeyId"), v.Get("Encrypted"); encrypted.Bool(false) == eval.No && key.Given() == eval.Yes {
		p.Doubting(v.isDevice && encrypted.Absent()).Refuse(key.Use(), "has KmsKeyId while Encrypted is not true").Help("set Encrypted to true")
	}
}
