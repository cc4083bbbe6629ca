//go:build !unix

package datadir

import "os"

func heldElsewhere(*os.File) bool { return false }

func checkWritable(string) error { return nil }

func giveToOwner(string, ...string) error { return nil }
