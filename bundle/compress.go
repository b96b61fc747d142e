package bundle

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/klauspost/compress/zstd"
)

// packer compresses each column as a zstd frame of its own, so that each gets its own code tables.
type packer struct{ encoders []*zstd.Encoder }

// newPacker tries two levels: on columns that are nearly noise, the chance matches that the best
// level finds cost more than they save.
func newPacker() (*packer, error) {
	var p packer
	for _, level := range []zstd.EncoderLevel{zstd.SpeedBestCompression, zstd.SpeedFastest} {
		encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(level), zstd.WithEncoderConcurrency(1),
			zstd.WithAllLitEntropyCompression(true), zstd.WithEncoderCRC(false))
		if err != nil {
			return nil, err
		}
		p.encoders = append(p.encoders, encoder)
	}
	return &p, nil
}

func (p *packer) pack(columns [][]byte) (Part, []byte) {
	var data []byte
	unpacked := 0
	for _, column := range columns {
		sized := append(binary.AppendUvarint(nil, uint64(len(column))), column...)
		var smallest []byte
		for _, encoder := range p.encoders {
			if frame := encoder.EncodeAll(sized, nil); smallest == nil || len(frame) < len(smallest) {
				smallest = frame
			}
		}
		data = append(data, smallest...)
		unpacked += len(sized)
	}
	sha := checksum(data)
	return Part{File: fileName(sha), Size: len(data), SHA256: sha, Unpacked: unpacked}, data
}

// decoderSlack is spare room after the output, which lets the decoder copy in whole words.
const decoderSlack = 16

func unpack(part Part, data []byte) ([]byte, error) {
	if len(data) != part.Size {
		return nil, fmt.Errorf("it has %d bytes and should have %d", len(data), part.Size)
	}
	if checksum(data) != part.SHA256 {
		return nil, errChecksum
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true),
		zstd.WithDecoderMaxMemory(MaxPartSize))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	payload, err := decoder.DecodeAll(data, make([]byte, 0, part.Unpacked+decoderSlack))
	if err != nil {
		return nil, fmt.Errorf("it does not unpack: %w", err)
	}
	if len(payload) != part.Unpacked {
		return nil, errors.New("it unpacks to another size than the manifest gives")
	}
	return payload, nil
}
