package spec

import (
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestOnlyUsedTypesAreInflated(t *testing.T) {
	clear(inflated)
	Names()
	Lookup("AWS::SQS::Queue")
	Lookup("AWS::Serverless::Function")
	Lookup("AWS::No::Such")
	if got, want := slices.Sorted(maps.Keys(inflated)), []string{"AWS::SQS::Queue", "AWS::Serverless::Function"}; !slices.Equal(got, want) {
		t.Errorf("inflated %v, want %v", got, want)
	}
}

func TestConcurrentLookupsShareOneType(t *testing.T) {
	clear(inflated)
	found := make([]*Type, 8)
	var group sync.WaitGroup
	for i := range found {
		group.Go(func() { found[i] = Lookup("AWS::S3::Bucket") })
	}
	group.Wait()
	if distinct := slices.Compact(found); len(distinct) != 1 || distinct[0] == nil {
		t.Errorf("got %d different types", len(distinct))
	}
}

func TestEveryTypeDecodesAndEncodesToItself(t *testing.T) {
	names := Names()
	if len(names) < 1975 || !slices.IsSorted(names) {
		t.Fatalf("there are %d names, sorted: %t", len(names), slices.IsSorted(names))
	}
	for i, name := range names {
		first := builtIn.read(i)
		if first.Name != name || !first.Properties.Kinds.Has(Map) {
			t.Errorf("%s decodes to %s, of kinds %b", name, first.Name, first.Properties.Kinds)
		}
		if again := decode(name, string(encode(first))); !reflect.DeepEqual(first, again) {
			t.Errorf("%s changes when it is encoded again", name)
		}
	}
}

func TestSAMPassesOnLambdaLimits(t *testing.T) {
	function := Lookup("AWS::Serverless::Function")
	timeout, _ := function.At("Timeout")
	if *timeout.Range != (Bounds{1, 5400}) || !timeout.Traits.Has(FunctionTimeout) {
		t.Errorf("Timeout has range %v and traits %b", timeout.Range, timeout.Traits)
	}
	if !slices.Contains(function.Globals, "Timeout") || slices.Contains(function.Globals, "Role") {
		t.Errorf("Globals are %v", function.Globals)
	}
	event, _ := function.At("Events/*")
	if queue, _ := event.Variant("SQS"); queue == nil || !slices.Equal(queue.Required, []string{"Queue"}) {
		t.Errorf("an SQS event is %+v", queue)
	}
}

func TestAttributesKnowWhetherTheyAreLists(t *testing.T) {
	balancer := Lookup("AWS::ElasticLoadBalancingV2::LoadBalancer")
	for name, list := range map[string]bool{"SecurityGroups": true, "DNSName": false} {
		if attribute, found := balancer.Attribute(name); !found || attribute.List != list {
			t.Errorf("%s is %+v, found: %t", name, attribute, found)
		}
	}
}

func TestRuntimesAreJudgedByTheDateOfTheData(t *testing.T) {
	if _, err := time.Parse(time.DateOnly, Date()); err != nil {
		t.Fatal(err)
	}
	deprecated := map[string]bool{}
	for _, runtime := range Runtimes() {
		deprecated[runtime.Name] = runtime.Deprecated()
	}
	if !deprecated["python3.7"] || deprecated["provided.al2023"] {
		t.Errorf("deprecated runtimes: %v", deprecated)
	}
	for _, runtime := range Runtimes() {
		if gone, known := deprecated[runtime.Successor]; runtime.Deprecated() && (gone || !known) {
			t.Errorf("the successor of %s is %q, which is no supported runtime", runtime.Name, runtime.Successor)
		}
	}
}

func TestMetrics(t *testing.T) {
	if namespaces := Namespaces(); !slices.IsSorted(namespaces) || !slices.Contains(namespaces, "AWS/SQS") {
		t.Errorf("namespaces are %v", namespaces)
	}
	want := Metric{"Errors", [][]string{{}, {"ExecutedVersion", "FunctionName", "Resource"}, {"FunctionName"}, {"FunctionName", "Resource"}}}
	if got := Metrics("AWS/Lambda"); !slices.ContainsFunc(got, func(m Metric) bool { return reflect.DeepEqual(m, want) }) {
		t.Errorf("AWS/Lambda has %v, without %v", got, want)
	}
	if got := Metrics("AWS/Lamb"); got != nil {
		t.Errorf("an unknown namespace has %v", got)
	}
}

func BenchmarkInflate(b *testing.B) {
	for _, name := range []string{"AWS::Serverless::Function", "AWS::S3::Bucket", "AWS::QuickSight::Dashboard"} {
		b.Run(name, func(b *testing.B) {
			i, _ := builtIn.find(name)
			for b.Loop() {
				builtIn.read(i)
			}
		})
	}
}
