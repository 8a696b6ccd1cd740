// Package network knows address blocks, and where a template's subnets and security groups lie: in which VPC and zone.
package network

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// The types that place other resources.
const (
	VPCType    = "AWS::EC2::VPC"
	SubnetType = "AWS::EC2::Subnet"
)

// Subnet returns the template's subnet that a value refers to, or nil.
func Subnet(s *stack.Stack, id eval.Value) *stack.Resource {
	subnet, _ := s.Resolve(id, SubnetType)
	return subnet
}

// SameZone reports whether two subnet ids surely lie in one zone.
func SameZone(s *stack.Stack, a, b eval.Value) bool {
	if a.Equals(b) == eval.Yes {
		return true
	}
	first, second := Subnet(s, a), Subnet(s, b)
	return first != nil && second != nil && (first.Get("AvailabilityZone").Equals(second.Get("AvailabilityZone")) == eval.Yes ||
		first.Get("AvailabilityZoneId").Equals(second.Get("AvailabilityZoneId")) == eval.Yes)
}

// OtherVPC reports whether two VPC ids surely differ: they are two VPCs of the template, or two literal ids.
func OtherVPC(s *stack.Stack, a, b eval.Value) bool {
	first, _ := s.Resolve(a, VPCType)
	if second, _ := s.Resolve(b, VPCType); first != nil && second != nil {
		return first != second
	}
	one, known := a.Literal()
	other, ok := b.Literal()
	return known && ok && one != other
}

// Outside reports whether a security group is surely not in a VPC. One with no VpcId is in the default VPC, which
// no template creates.
func Outside(s *stack.Stack, group *stack.Resource, vpc eval.Value) bool {
	if group.Get("VpcId").Absent() {
		created, _ := s.Resolve(vpc, VPCType)
		return created != nil
	}
	return OtherVPC(s, group.Get("VpcId"), vpc)
}
