package store

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
)

// TopicTexts are the texts of a topic that no cell wrote.
type TopicTexts struct {
	Source     [][]string
	References []Text
}

var topicsID, textsID = idOf("topics"), idOf("texts")

// HasTopics reports whether a block's topics are stored.
func (r *Records) HasTopics(block int) bool { return r.has(block, topicsID) }

func topicRecords(topics []Topic, texts []TopicTexts) ([]record, error) {
	facts, err := json.Marshal(topics)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	err = gob.NewEncoder(&encoded).Encode(texts)
	return []record{{topicsID, facts}, {textsID, encoded.Bytes()}}, err
}

// Topics returns the topics of all blocks.
func (r *Records) Topics() (all []Topic, err error) {
	for block := range r.blocks {
		var topics []Topic
		data, err := r.get(block, topicsID)
		if err == nil {
			err = json.Unmarshal(data, &topics)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, topics...)
	}
	return all, nil
}

func getGob[T []TopicTexts | []pool](r *Records, block int, id uint64) (value T, err error) {
	data, err := r.get(block, id)
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&value)
	}
	return value, err
}
