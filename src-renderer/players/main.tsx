import { mount } from '../shell/mount'
import { PlayersWindow } from './PlayersWindow'

mount(<PlayersWindow />)
