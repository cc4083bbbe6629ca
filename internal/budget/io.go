package budget

import (
	"context"
	"io"
)

// How many bytes cost one step of Work.
const (
	keyBytes  = 4 // an arrow key is three
	dataBytes = 2 << 10
)

// KeyReader paces a terminal's input by the budget of whoever payer returns at the time.
func KeyReader(ctx context.Context, in io.Reader, payer func() Payer) io.Reader {
	return paced{ctx, in.Read, payer, keyBytes}
}

// Reader does the same for a command's input.
func Reader(ctx context.Context, in io.Reader, payer func() Payer) io.Reader {
	return paced{ctx, in.Read, payer, dataBytes}
}

// Writer does the same for a command's output.
func Writer(ctx context.Context, out io.Writer, payer func() Payer) io.Writer {
	return paced{ctx, out.Write, payer, dataBytes}
}

type paced struct {
	ctx          context.Context
	transfer     func([]byte) (int, error)
	payer        func() Payer
	bytesPerStep int
}

func (p paced) Write(data []byte) (int, error) { return p.Read(data) }

func (p paced) Read(buffer []byte) (int, error) {
	if err := p.payer().Wait(p.ctx); err != nil {
		return 0, err
	}
	n, err := p.transfer(buffer)
	p.payer().Spend(Work, int64(1+n/p.bytesPerStep))
	return n, err
}
